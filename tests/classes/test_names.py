import pytest

from trainer.classes.names import LONGEST_NAME, read_names, told_apart


@pytest.mark.parametrize(
    "pasted",
    [
        "Aki Sato\nBen Ito",
        "\ufeff\r\n  Aki\u3000Sato \r\n\u3000\r\n\t\t\r\nBen\u00a0 Ito\u200b\r\n",
        "1. Aki Sato\n2) Ben Ito\n3.",
        "１．Aki Sato\n② Ben Ito",
        "- Aki Sato\n• Ben Ito",
        "1. Aki, Sato\n2. Ben, Ito",
        "1. Aki\tSato\n2. Ben\tIto",
        "1\tAki\tSato\taki@example.org\nS002\tBen\tIto\t2001-02-03",
        "Name\nAki Sato\nBen Ito",
        "Students:\nAki Sato\nBen Ito",
        "No.\tFirst name\tLast name\tClub\n1\tAki\tSato\tEast\n2\tBen\tIto\tWest\n3\t\t\tWest",
        "番号\t氏\u3000名\t組\n1\tAki Sato\t東\n2\tBen Ito\t西",
        'id,name,email\n1,"Aki Sato",a@example.org\n2,Ben Ito,b@example.org',
        "Aki Sato\tStudent\nBen Ito\tStudent",
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(pasted):
    assert read_names(pasted) == ["Aki Sato", "Ben Ito"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        (
            "1. Aki\n2) Ben\n３．山田\n4 Dai\n- Emi\n⑥Fay",
            ["Aki", "Ben", "山田", "Dai", "Emi", "Fay"],
        ),
        ("番号\t氏\u3000名\tふりがな\n1\t山田\tやまだ", ["山田"]),
        ("S01\tAki\tSato\taki@example.org\t3A\n\t\t", ["Aki Sato"]),
        ('Name,E-mail\n"Sato, Aki",aki@example.org', ["Sato, Aki"]),
        ("Students\nStudent 1\nStudent 2", ["Student 1", "Student 2"]),
        ("=Aki\n-Ben", ["=Aki", "-Ben"]),
    ],
)
def test_only_the_name_is_taken_from_a_line(pasted, names):
    assert read_names(pasted) == names


def test_names_in_any_script_are_kept():
    names = [
        "山田 太郎",
        "陳大文",
        "김민준",
        "Ольга",
        "علی\u200cرضا",
        "O'Neil-Roy",
        "=1+1",
        "Player 2",
    ]
    assert read_names("\n".join(names)) == names


@pytest.mark.parametrize("pasted", ["", " \n\u3000\n", "Name", "---\n1.", ",,\n\t"])
def test_text_without_names_gives_none(pasted):
    assert read_names(pasted) == []


def test_namesakes_are_numbered_in_any_case_or_width():
    assert told_apart(["Aki", "ＡＫＩ", "Ben"], ["aki"]) == ["Aki (2)", "ＡＫＩ (3)", "Ben"]


def test_a_numbered_name_still_fits():
    name = "a" * LONGEST_NAME
    assert told_apart([name], [name]) == [name[:-4] + " (2)"]
