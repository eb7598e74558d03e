"""The `[records]` section of the settings file."""

from pydantic import Field

from kg_builder.runtime.settings import Section, load_section


class RecordSettings(Section):
    guarded = ("keep_notes",)

    keep_notes: bool = True  # false keeps the findings of each note, and none of its text
    exact_below: int = 2000  # up to this many records are compared one by one, which is quicker than the index
    chroma_url: str = ""  # a Chroma server for the index; empty for the embedded one
    chroma_token: str = Field(default="", repr=False)  # sent as a bearer token, for a proxy in front of that server


def record_settings() -> RecordSettings:
    return load_section("records", RecordSettings)
