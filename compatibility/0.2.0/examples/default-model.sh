ritz-bench/run pretrain DATA
ritz-bench/run ablation DATA --sets cora,yeast
