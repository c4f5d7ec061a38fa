"""Each kind of input gives the graph that it stands for, and its ids come back as they went in."""

import datetime
import uuid

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from conftest import ROOT

import ritz

KARATE = nx.Graph(nx.karate_club_graph().edges)


def facts(graph, **options):
    return ritz.info(graph, **options).set_index("property").value


def allocation(graph, node):
    """NetworkX's own resource allocation of each non-neighbour."""
    pairs = [(node, other) for other in nx.non_neighbors(graph, node)]
    return {other: score for _, other, score in nx.resource_allocation_index(graph, pairs)}


ODD = ["007", "7", " a ", "# b", "=1+1", "'=x", 'q"q', "x,y", "line\nbreak", "--top", "--", "@java", "é😀", "help", "${HOME}"]


@pytest.mark.parametrize(
    "identify",
    [
        int,
        lambda n: 2**63 + n,
        lambda n: -n,
        lambda n: n / 2,
        lambda n: 10.0 ** (n - 10) / 3,
        str,
        lambda n: ODD[n] if n < len(ODD) else f"n{n}",
        lambda n: (n // 6, f"r{n % 6}"),
        lambda n: n if n % 2 else f"0{n}",
        lambda n: uuid.UUID(int=n),
        lambda n: datetime.date(2020, 1, 1) + datetime.timedelta(n),
        lambda n: pd.Timestamp("2020-01-01") + pd.Timedelta(hours=n),
    ],
)
@pytest.mark.parametrize("as_frame", [False, True])
def test_ids_come_back(identify, as_frame, tmp_path):
    graph = nx.relabel_nodes(KARATE, identify)
    ritz.train(nx.to_pandas_edgelist(graph) if as_frame else graph, model="ra", bad_rows="keep").save(tmp_path / "model.ritz")
    model = ritz.load(tmp_path / "model.ritz")
    for node in map(identify, range(len(ODD))):
        expected = allocation(graph, node)
        found = model.suggest(node, top=3)
        assert [(type(one), one) for one in found.source.tolist()] == [(type(node), node)] * 3
        assert set(found.target) <= expected.keys()
    scores = model.score([(node, other) for other in expected])
    assert dict(zip(scores.target, scores.score, strict=True)) == pytest.approx(expected)
    assert model.explain(identify(10), identify(9), removals=0).frame.target[0] == identify(9)


def test_each_side_has_its_own_type(ratings):
    frame = ratings.assign(userId=ratings.userId.astype("int32"), movieId=ratings.movieId.astype(str).astype("category"))
    model = ritz.train(frame, model="ra")
    found = model.suggest(1)
    assert found.source.dtype == "int32" and {type(film) for film in found.target} == {str}
    assert model.similar(1).target.dtype == "int32"
    assert {type(film) for film in model.similar("1", side="target").source} == {str}
    assert {(role, type(node)) for role, node in model.vectors(dim=2)[["role", "node"]].values} == {
        ("source", int),
        ("target", str),
    }
    assert model.suggest([]).dtypes.equals(found.dtypes)
    assert ritz.train(model.update([(50, "3")]), model="cn").suggest(50).source.dtype == "int32"


@pytest.mark.parametrize("odd", ["7", object()])
def test_ids_that_could_not_come_back_are_refused(odd):
    with pytest.raises(ritz.BadInputError, match="could not be given back"):
        ritz.train([(1, 2), (2, 3), (odd, 1), (3, 4)])


def test_a_label_does_not_rename_a_node():
    graph = KARATE.copy()
    nx.set_node_attributes(graph, {node: f"member {node}" for node in graph}, "label")
    nx.set_node_attributes(graph, {node: f"name {node}" for node in graph}, "name")
    found = ritz.suggest(graph, 0, model="ra", label_column="name")
    assert found.target_label.tolist() == [f"name {node}" for node in found.target]


def test_networkx_keeps_direction_sides_and_lone_nodes():
    graph = nx.DiGraph(KARATE.edges)
    graph.add_node(99)
    assert ritz.score(graph, [(0, 1), (1, 0), (0, 99)], model="ra").known.tolist() == [True, False, False]
    women = nx.davis_southern_women_graph()
    assert set(ritz.suggest(women, model="ra").target) <= set(women.graph["bottom"])


@pytest.mark.parametrize("kind", [scipy.sparse.csr_array, scipy.sparse.coo_matrix, scipy.sparse.dok_array])
def test_a_sparse_matrix(kind):
    dense = np.pad(nx.to_numpy_array(KARATE, nodelist=range(34)), (0, 2))
    expected = {**allocation(KARATE, 0), 35: 0}
    scores = ritz.score(kind(dense), [(0, other) for other in expected], model="ra")
    assert dict(zip(scores.target, scores.score, strict=True)) == pytest.approx(expected)
    assert ritz.score(kind(np.triu(dense)), [(0, 1), (1, 0)], model="ra").known.tolist() == [True, False]
    assert ritz.score(kind(np.triu(dense)), [(1, 0)], model="ra", directed=False).known[0]
    assert ritz.score(kind(dense[:5]), [(0, 1), (1, 1), (4, 35)], model="ra").known.tolist() == [True, False, False]


def test_an_edge_index_with_features():
    links = np.array(KARATE.edges)
    index = np.concatenate([links, links[:, ::-1]]).T * 2
    assert (facts(index)["nodes"], facts(index)["links"]) == ("67 (33 without links)", "78")
    assert facts(index, features=np.random.default_rng(0).random((70, 3)))["nodes"].startswith("70 ")
    assert facts(index, features=scipy.sparse.eye_array(70))["nodes"].startswith("70 ")
    assert ritz.suggest(index, 0, model="ra").target.dtype == "int64"
    with pytest.raises(ritz.BadInputError, match="2 by 2"):
        ritz.score(index, index[:, :2], model="ra")


def test_a_frame_is_read_as_its_file(tmp_path):
    frame = nx.to_pandas_edgelist(KARATE).assign(
        weight=np.linspace(0.1, 3, 78, dtype="float32"), time=pd.date_range("2020-01-01", periods=78, freq="7h", tz="Asia/Tokyo")
    )
    frame.to_csv(tmp_path / "links.csv", index=False)

    def digest(graph):
        return ritz.train(graph, model="ra").info().set_index("property").value["graph digest"]

    assert digest(frame) == digest(tmp_path / "links.csv") == digest(frame.sample(frac=1, random_state=0))
    assert digest(frame) == digest(frame.set_index(["source", "target"])) == digest(frame.to_dict("records"))
    assert digest(frame) != digest(frame.drop(columns="weight"))


def test_columns_that_are_numbered(flights):
    frame = flights.set_axis([2, 0, 1], axis=1)
    assert ritz.score(frame, [("ABE", "ATL")], source=2, target=0, model="ra").known[0]


def test_groups_in_lists():
    papers = pd.DataFrame({"authors": [["Ann, B", "Cy"], ["Cy", "Di", "Ed"]]})
    assert set(ritz.suggest(papers, "Ann, B", member_column="authors").target) == {"Di", "Ed"}
    assert ritz.suggest(pd.DataFrame({"authors": [[1, 2], [2, 3]]}), 1, member_column="authors").target.tolist() == [3]


def test_one_link_needs_no_list(routes):
    row = {"origin": "SFO", "destination": "OAK"}
    for link in (("SFO", "OAK"), row, pd.Series(row)):
        assert routes.update(link).score(link).known.tolist() == [True]


def test_a_table_in_parts(flights, routes, tmp_path):
    flights[:99].to_csv(tmp_path / "1.csv", index=False)
    flights[99:].to_csv(tmp_path / "2.csv", index=False)
    assert ritz.suggest(list(tmp_path.iterdir()), "SFO", model="ra").equals(routes.suggest("SFO"))


def test_what_is_no_graph_is_refused(routes):
    for value, sentence in (
        ({"a": ["b", "c"], "b": ["c", "d"]}, "columns or neighbours"),
        (np.eye(3), "coo_array"),
        (routes, "not a model"),
    ):
        with pytest.raises(ritz.BadInputError, match=sentence):
            ritz.evaluate(value)


def test_an_empty_end_names_its_row():
    with pytest.raises(ritz.BadInputError, match="The frame, row 3: "):
        ritz.info(pd.DataFrame({"source": [1, 2, None, 4], "target": [2, 3, 4, 1]}))


def test_tables_as_options(flights, routes):
    airports = pd.read_csv(ROOT / "examples/airports.csv").set_index("iata")
    texan = airports.index[airports.state == "TX"]
    ruled = ritz.suggest(flights, "SFO", nodes=airports, where="state=TX", model="ra").target.tolist()
    assert ruled and set(ruled) <= set(texan)
    for among in (texan, list(texan), set(texan), texan.to_series().rename_axis("other").reset_index(drop=True)):
        assert routes.suggest("SFO", among=among).target.tolist() == ruled
    for excluded in ([ruled[0]], [(ruled[0], "SFO")]):
        assert routes.suggest("SFO", among=texan, exclude=excluded, top=3).target.tolist() == ruled[1:4]
    assert routes.suggest("SFO", among=[]).empty and routes.suggest([]).empty and routes.score([]).empty
    assert len(routes.suggest("SFO", exclude=[])) == 10


def test_a_matrix_has_its_eigenvalues():
    laplacian = nx.laplacian_matrix(KARATE).astype(float)
    for matrix in (laplacian, laplacian.toarray()):
        assert ritz.spectrum(matrix, count=3).iloc[:, 1].tolist() == pytest.approx(
            np.linalg.eigvalsh(laplacian.toarray())[:3], abs=1e-6
        )


def test_an_embedding_has_the_graphs_ids():
    assert set(ritz.embed(nx.cycle_graph(5)).node) == set(range(5))
