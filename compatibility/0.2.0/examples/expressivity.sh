./ritz distinguish graphs.g6 --constraints neumann-pointwise
./ritz distinguish pairs.g6 --consecutive --format json
ritz-bench/run expressivity DATA
ritz-bench/run deletions DATA
