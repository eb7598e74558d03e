import pytest

from kg_builder.graph.graph import load_graph
from kg_builder.library.library import Library
from tests.guidelines import write_guidelines


@pytest.fixture
def empty(toy_pack):
    return Library(load_graph("toy"))


@pytest.fixture
def folder(tmp_path):
    return write_guidelines(tmp_path / "guidelines")


@pytest.fixture
def library(empty, folder):
    empty.add([folder])
    return empty
