./ritz suggest examples/west.csv --nodes examples/west-kinds.csv --for RDM --type flies_daily_to --top 3
./ritz suggest examples/west.csv --model rules --for Oregon --type is_in --side target
./ritz evaluate examples/west.csv --model rules,complex,ra --seeds 1
