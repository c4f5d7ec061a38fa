LinkModel later = model.with(List.of(Change.addLink("SFO", "XYZ"), Change.removeLink("SFO", "LAX")));
List<Suggestion> fresh = later.refreshed().suggest("XYZ", 10);
