from random import Random

import pytest

from tests.classes.name_lists import read_names
from trainer.classes.people.names import (
    LONGEST_NAME,
    Name,
    alphabetical,
    new_and_present,
    told_apart,
)
from trainer.classes.people.pasted import table_of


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
        "번호\t학생 이름\t반\n1\tAki Sato\t가\n2\tBen Ito\t나\n합계\t2\t",
        "序号,学员姓名\n1,Aki Sato\n2,Ben Ito",
        "学员\nAki Sato\nBen Ito\n合计",
        "Aki Sato\tStudent\nBen Ito\tStudent",
        "Aki Sato\tTeacher\nBen Ito\tStudent",
        "Aki Sato, Ben Ito",
        "Students:\n1. Aki Sato, 2. Ben Ito,",
        "Aki Sato <aki@example.org>; Ben Ito <ben@example.org>",
        "Class 3A\nName\nAki Sato\nBen Ito",
        "Club, spring\t\n\nTeacher:\tMs Ode\nNo.\tName\tGroup\n1\tAki Sato\tA\n2\tBen Ito\tB",
        "Students\nName;Group\nAki Sato;A\nName;Group\nBen Ito;B\nTotal;2",
        "Spring term\nStudent\tGroup\nAki Sato\tA\nBen Ito\tB",
        "Name,First name,Last name\nAki Sato,Aki,Sato\nBen Ito,Ben,Ito",
        'Name,Note\nAki Sato,"Comes late\non Mondays"\nBen Ito,',
        'Name,Note\nAki Sato,"Late\nBen Ito,',
        "Aki Sato\tEast\nBen Ito\tWest",
        "Red team\tAki Sato\nRed team\tBen Ito",
        "Aki\tSato\tEast\nBen\tIto\tWest",
        "A\tAki\tSato\nB\tBen\tIto",
        "Aki Sato, Red team\nBen Ito, Red team",
        "Aki Sato\nBen\tIto",
        "```\nName,Group\nAki Sato,A\nBen Ito,B\n```",
        "```text\n# Exported today\nAki Sato\nBen Ito\n```",
        "Nickname\nAki Sato\nBen Ito",
        "No.,ニックネーム\n1,Aki Sato\n2,Ben Ito",
        "Nickname\tName\nAce\tAki Sato\nBee\tBen Ito",
        'Student,ID,Quiz\n    Points Possible,,10\nAki Sato,4,9\nBen Ito,5,8\n"Student, Test",6,',
        "No.\tName\tQuiz\n1\tAki Sato\t9\n2\tBen Ito\t8\n\tClass average\t8.5",
        "Roster\nName\nAki Sato\nNAME\nBen Ito\nTotal: 2 students",
        "Aki Sato\tStudent\t\tStudent\nBen Ito\tStudent\t\tStudent",
        "1\tAki Sato\t85\tGood\n2\tBen Ito\t92\tFine",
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


@pytest.mark.parametrize("sign", ["\t", ",", ", ", ";"])
@pytest.mark.parametrize(
    "table",
    [
        "No.|Name|No.|Name\n1|Aki Sato|3|Cara Lim\n2|Ben Ito||",
        "No.|Name||No.|Name\n1|Aki Sato||21|Cara Lim\n2|Ben Ito||Total|3",
        "Class 3A\n番号|氏名|性別|番号|氏名|性別\n1|Aki Sato|女|3|Cara Lim|女\n2|Ben Ito|男",
        "Name|Name|Name\nAki Sato|Ben Ito|Cara Lim",
        "Name|Name\n1. Aki Sato|3. Cara Lim\n2. Ben Ito",
        "Name 1|Name 2\nAki Sato|Ben Ito\n|Cara Lim",
        "First|Last|First|Last\nAki|Sato|Cara|Lim\nBen|Ito||",
        "#|Student|#|Nickname\n1|Aki Sato|3|Cara Lim\n2|Ben Ito",
        "No.|Boys|No.|Girls\n1|Aki Sato|3|Cara Lim\n2|Ben Ito||",
        "1|Aki|Sato|3|Cara|Lim\n2|Ben|Ito",
        "1.0|Aki Sato|3.0|Cara Lim\n2.0|Ben Ito",
        "1|Aki Sato|21|Cara Lim\n2|Ben Ito|22|",
        "1. Aki Sato|3. Cara Lim\n2. Ben Ito",
    ],
)
def test_a_list_in_blocks_gives_everyone(table, sign):
    assert sorted(read_names(table.replace("|", sign))) == ["Aki Sato", "Ben Ito", "Cara Lim"]


def test_blocks_that_only_spaces_part_give_everyone():
    pasted = "No. Name   No. Name\n1 Aki Sato   3 Cara Lim\n2 Ben Ito"
    assert read_names(pasted) == ["Aki Sato", "Cara Lim", "Ben Ito"]


def test_every_name_in_any_table_is_read_or_named():
    random = Random(1)
    others = ["", "", "1", "2", "3.", "No.", "Name", "First", "Last", "Student", "Total", "a@b.org"]
    for _ in range(2000):
        names = ["Aki", "Ben Ito", "Cara", "Dan Wu", "Emi", "Fay Ode", "山田太郎", "Gus"]
        cells = names + random.choices(others, k=12)
        random.shuffle(cells)
        lines, sign = [], random.choice(["\t", ",", ";"])
        while cells:
            lines.append(sign.join(cells.pop() for _ in cells[: random.choice([1, 2, 4, 4, 4])]))
        table = table_of("\n".join(lines))
        reading = table.read()
        columns = [table.columns[at] for at in table.passed_over(table.uses)]
        shown = f"{reading.names} {reading.left_out} {columns} {table.header}"
        assert [name for name in names if name not in shown] == [], lines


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


@pytest.mark.parametrize("sign", [", ", ",", "; ", ";", "、", "，", "；", "\t"])
def test_one_line_may_hold_the_whole_list(sign):
    for names in (["Aki Sato", "Ben Ode", "Cara Lim"], ["山田太郎", "陳大文", "佐藤 花子"]):
        assert read_names(sign.join(names)) == names


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Sato, Aki", ["Sato Aki"]),
        ("Van der Berg, Anna", ["Van der Berg Anna"]),
        ("Name\nSato, Aki\nSato, Ben", ["Sato Aki", "Sato Ben"]),
        ("Sato, Aki\nGarcia Lopez, Ana Maria", ["Sato Aki", "Garcia Lopez Ana Maria"]),
        ("Sato, Aki; Ode, Ben", ["Sato, Aki", "Ode, Ben"]),
        ('"Sato, Aki", "Ode, Ben"', ["Sato, Aki", "Ode, Ben"]),
        ("Aki, Ben, Cara\nOde, Dan\nEmi", ["Aki", "Ben", "Cara", "Ode Dan", "Emi"]),
        ("Aki, Ben, Cara; Dan", ["Aki", "Ben", "Cara", "Dan"]),
        ("Aki, Ben, and Cara", ["Aki", "Ben", "Cara"]),
        ("1、山田、佐藤\n鈴木、田中", ["山田", "佐藤", "鈴木", "田中"]),
        ("Aki\nLast\nBen", ["Aki", "Last", "Ben"]),
    ],
)
def test_a_comma_inside_a_name_parts_nobody(pasted, names):
    assert read_names(pasted) == names


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("First name\tSurname\nAki\tSato", Name("Aki Sato", "Sato")),
        ("Last Name,Name\nSato,Aki", Name("Sato Aki", "Sato")),
        ("姓\t名\n佐藤\tあき", Name("佐藤 あき", "佐藤")),
        ("名字\t名前\n佐藤\tあき", Name("佐藤 あき", "佐藤")),
        ("姓氏\t名字\n陳\t大文", Name("陳 大文", "陳")),
        ("Aki\tSato", Name("Aki Sato")),
    ],
)
def test_a_family_name_is_known_only_by_its_heading(pasted, name):
    assert table_of(pasted).read().names == [name]


def test_those_present_are_known_in_any_case_width_or_spacing():
    names = [Name(name) for name in ("ＡＫＩ", "Aki", "aki", "山田太郎", "O’Dea, Ben")]
    new, present = new_and_present(names, ["Aki", "Aki (2)", "山田 太郎", "O'Dea Ben"])
    assert (new, len(present)) == ([Name("aki (3)")], 4)


def test_names_sort_as_in_a_register():
    names = ["aki", "Ben", "de Wit", "Émile", "Eva", "Øst", "P 2", "p 10", "Ｚed", "アキ", "いと"]
    by_code_point = sorted(names)
    assert sorted(by_code_point, key=alphabetical) == names
