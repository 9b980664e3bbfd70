import pytest

from footlights.studio.classroom.names import read_names
from footlights.studio.refusals import Refused

NAMES = ["Zoë Müller", "Sam O’Neil", "José Núñez"]
LISTS = {
    "typed": "Zoë Müller\n\n  Sam  O’Neil \rJosé Núñez",
    "numbered": "1. Zoë Müller\n2) Sam O’Neil\n- José Núñez\n",
    "one line": "Zoë Müller, Sam O’Neil, José Núñez\n",
    "no heading": "17,Zoë,Müller,5B,z@example.test\n18,Sam,O’Neil,5B,\n19,José,Núñez,5B,\n",
    "titled": "Pupils,,\n,,\nNo.,Student Name,Parent name\n1,Zoë Müller,A\n2,Sam O’Neil,B\n3,José Núñez,C\n,Total: 3,\n",
    "two columns": 'sep=;\r\n"Surname";"First name";Notes\r\nMüller;Zoë;"a;\r\nb"\r\nO’Neil;Sam\r\nNúñez;José;x, y\r\n',
    "french": "Nom\tPrénom\tClasse\nMüller\tZoë\tCM2\nO’Neil\tSam\tCM2\nNúñez\tJosé\tCM2\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("kind", LISTS)
def test_a_list_is_read_as_teachers_save_it(kind, encoding):
    assert read_names(LISTS[kind].encode(encoding)) == NAMES


def test_one_name_in_any_script_is_a_list():
    assert [read_names(name.encode()) for name in ("李雷", "Al", "Sum Ying")] == [
        ["李雷"],
        ["Al"],
        ["Sum Ying"],
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04xl/workbook", "Save it as CSV"),
        (b"\x89PNG\0\0\x81", "cannot be read as text"),
        (b"Name\n\n", "No names"),
        (b"Ada,Byron,Red house\nSam,Neil,Blue house\n", "On line 1"),
        (b"word " * 40, "too long"),
    ],
)
def test_what_is_no_list_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read_names(content)
