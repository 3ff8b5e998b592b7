import pytest

from trainer.classes.codes import read_code
from trainer.classes.names import read_names, told_apart


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("\ufeffAki\r\n\r\n \u3000\r\n  Ben  Ito ", ["Aki", "Ben Ito"]),
        ("山田\u3000太郎\nИван\nمحمد\n김민수", ["山田 太郎", "Иван", "محمد", "김민수"]),
        (
            "1. Aki\n2) Ben\n３．山田\n4 Dai\n- Emi\n⑥Fay\n7.",
            ["Aki", "Ben", "山田", "Dai", "Emi", "Fay"],
        ),
        ("No.\tFirst name\tLast name\tClub\n1\tAki\tSato\tGo\n2\tBen", ["Aki Sato", "Ben"]),
        ("番号\t氏\u3000名\tふりがな\n1\t山田\tやまだ", ["山田"]),
        ("S01\tAki\tSato\taki@example.org\t3A\n\t\t", ["Aki Sato"]),
        ('Name,E-mail\n"Sato, Aki",aki@example.org', ["Sato, Aki"]),
        ("Students\nStudent 1\nStudent 2", ["Student 1", "Student 2"]),
        ("=Aki\n-Ben\nO'Neil", ["=Aki", "-Ben", "O'Neil"]),
    ],
)
def test_names_are_read_as_people_paste_them(pasted, names):
    assert read_names(pasted) == names


def test_students_of_one_name_are_told_apart():
    assert told_apart(["Aki", "aki", "Ben"], ["Aki"]) == ["Aki (2)", "aki (3)", "Ben"]
    assert len(told_apart(["x" * 80] * 2, [])[1]) == 80


@pytest.mark.parametrize(
    "typed", ["abcd-2345", " ＡＢＣＤー２３４５\u3000", "http://a.b/join/ABCD2345/?x"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "ABCD2345"
