"""What `dxpilot-eval train` fitted, and its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from copilot_app.reasoning.ranker.calibration import Calibration
from copilot_app.reasoning.ranker.network import Network
from kg_builder.graph.graph import Floats
from kg_builder.graph.measured import FITTED, Arrays, Table
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir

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
            calibration=Calibration(
                arrays["for_right"], arrays["for_in_pack"], float(arrays["good"]), float(arrays["doubt"])
            ),
        )


def site_path(pack: str) -> Path:
    return home_dir() / "fitted" / f"{pack}.npz"


def load_site_table(pack: str) -> Table | None:
    """Return what `dxpilot-eval refit` learned from this site's records, if it was kept."""
    path = site_path(pack)
    if not path.exists():
        return None
    try:
        with np.load(path) as arrays:
            return Table.load(arrays, "site")
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        raise DxPilotError(f"{path}: the file is damaged. Delete it, and run `dxpilot-eval refit` again.") from error
