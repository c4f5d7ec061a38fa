JAVA_OPTS=-Xmx8g ./ritz train links.csv --scratch /mnt/disk --out links.ritz
