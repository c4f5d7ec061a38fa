Network routes = Networks.read(
        Path.of("flights.csv"),
        ReadOptions.defaults().withWeightColumn("count").withNodes(Path.of("airports.csv")));
Network friends = NetworkBuilder.undirected().addLink("ann", "bob").addLink("bob", "cy", 2.5).build();
