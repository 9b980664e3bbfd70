"""Pretrained models: fetched by name on first use, and kept in a folder."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


class Missing(Exception):
    """Something that speech needs is not here. The message says what, and how to get it."""


class MissingExtra(Missing):
    """What is missing is a package, and not a model."""


def models_folder(given: Path | None = None) -> Path:
    named = given or os.environ.get("FOOTLIGHTS_MODELS")
    return Path(named) if named else platformdirs.user_cache_path("footlights", False) / "models"


@dataclass(frozen=True)
class Model:
    name: str
    """On the Hugging Face hub, as in openai/whisper-base."""
    files: tuple[str, ...]

    def fetch(self, folder: Path | None = None) -> Path:
        """The folder that holds its files. Only those that are not there are downloaded."""
        home = models_folder(folder) / self.name
        for file in (file for file in self.files if not (home / file).is_file()):
            try:
                from huggingface_hub import hf_hub_download

                hf_hub_download(self.name, file, local_dir=home)
            except ImportError:
                raise MissingExtra(
                    'This needs an extra. In a clone: pip install ".[speech]".'
                ) from None
            except Exception as fault:  # the hub's client has many, and they change
                advice = 'Run "footlights models" when online, or name a folder with --models.'
                reason = str(fault).partition("\n")[0]
                raise Missing(
                    f"The model {self.name} could not be fetched. {advice} ({reason})"
                ) from None
        return home
