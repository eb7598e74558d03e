"""Do ahead of time all that would otherwise slow the first consultation."""

from collections.abc import Callable

from copilot_app.asking import classifier
from copilot_app.copilot import Copilot
from kg_builder.graph.network import count_tiers, save_network, to_networkx
from kg_builder.rare.graph import load_rare_graph
from kg_builder.rare.lexicon import load_lexicon
from kg_builder.reading.reader import default_reader


def prepare(pack: str | None, progress: Callable[[str], None]) -> str:
    """Check a pack, save its graph and bring the indexes up to date. Return a line that says what was built."""
    progress("Checking the pack")
    copilot = Copilot(pack)
    progress("Building the graph")
    network = to_networkx(copilot.graph)
    path = save_network(network)
    progress("Indexing the vocabulary (a minute or two, the first time)")
    default_reader().prepare()
    copilot.text_similarity.prepare()
    classifier.prepare()
    progress("Building the graph of rare diseases")
    load_rare_graph()
    load_lexicon()
    if copilot.store.count():
        progress("Indexing the records")
        copilot.store.update_index(lambda stage, done: progress(f"{stage} {done:,}"))
    tiers = count_tiers(network)
    return (
        f"Built {copilot.graph.pack.name}: {tiers['category']} categories, {tiers['subcategory']} subcategories, "
        f"{tiers['condition']} conditions and {tiers['finding']:,} findings, in {path}"
    )


def learn(name: str | None, with_proposals: bool, progress: Callable[[str], None]) -> str:
    """Learn a pack from the records and prepare it. Return the lines that say what was learnt."""
    from copilot_app.model.backends.interface import load_model
    from ehr_store.learning.build import learn_pack
    from ehr_store.learning.proposals import propose, waiting_proposals
    from ehr_store.store import RecordStore
    from kg_builder.packs.load import load_pack

    model = load_model() if with_proposals else None
    learnt = learn_pack(RecordStore(), name, progress)
    lines = [*learnt.describe(), prepare(learnt.name, progress)]
    if model:
        pack = load_pack(learnt.name)
        path = propose(pack, model, progress)
        lines.append(f"Proposed findings that wait for review: {len(waiting_proposals(pack))}, in {path}")
    return "\n".join(lines)
