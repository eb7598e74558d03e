"""What `dxpilot-eval train` fitted, and its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path

import numpy as np

from copilot_app.reasoning.ranker.calibration import Calibration
from copilot_app.reasoning.ranker.network import Network
from kg_builder.graph.graph import Floats
from kg_builder.graph.measured import FITTED, Arrays, Table

SHIPPED = FITTED / "ranker.npz"
TABLES = ("visits", "cases")


@dataclass(frozen=True, eq=False)
class Fitted:
    """The networks and the alignment serve any pack. The tables serve only the pack that they were fitted for."""

    networks: tuple[Network, ...] = ()  # their scores are averaged
    pack: str = ""
    tables: Mapping[str, Table] = field(default_factory=dict)
    alignment: Floats | None = None
    calibration: Calibration | None = None

    def arrays(self) -> Arrays:
        arrays = {"pack": np.array(self.pack), "alignment": np.asarray(self.alignment, np.float16)}
        arrays |= {f.name: np.array(getattr(self.calibration, f.name)) for f in fields(Calibration)}
        arrays |= {f.name: np.array([getattr(one, f.name) for one in self.networks]) for f in fields(Network)}
        for name, table in self.tables.items():
            arrays |= table.arrays(name)
        return arrays


@cache
def load_fitted(path: Path = SHIPPED) -> Fitted:
    with np.load(path) as arrays:
        return Fitted(
            networks=tuple(map(Network, *(arrays[f.name] for f in fields(Network)))),
            pack=str(arrays["pack"]),
            tables={name: Table.load(arrays, name) for name in TABLES},
            alignment=arrays["alignment"].astype(np.float32),
            calibration=Calibration(arrays["for_right"], arrays["for_in_pack"], float(arrays["good"])),
        )
