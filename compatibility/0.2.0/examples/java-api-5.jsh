NewNode airport = NewNode.named("XYZ").linkedTo(List.of("SFO", "LAX")).withCells(Map.of("state", "CA"));
List<Suggestion> next = model.suggest(airport, 10);
