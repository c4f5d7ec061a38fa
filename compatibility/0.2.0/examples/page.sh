ritz serve
ritz serve GRAPH
ritz serve MODEL
ritz serve
