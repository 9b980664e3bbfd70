import pytest
from trials import trial


@pytest.fixture(scope="package")
def rules():
    """Asks the rules that an export carries, which run in Node."""
    with trial("rules.ts") as ask:
        ask("begin")
        yield ask
