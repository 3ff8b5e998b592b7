from django.template import Context, Template
from django.utils import translation
from django.utils.safestring import mark_safe

from scoring.payments import Payment, Share


def rendering(source):
    template = Template(source)
    return lambda **values: template.render(Context(values))


def test_a_line_is_rendered_once_for_the_same_values():
    class Counted:
        reads = 0

        def read(self):
            self.reads += 1
            return "read"

    render, counted = rendering("{% remember it %}{{ it.read }}{% endremember %}"), Counted()
    assert [render(it=counted), render(it=counted), counted.reads] == ["read", "read", 1]


def test_a_line_sees_only_what_it_is_given():
    render = rendering("{% remember fu=hand.fu %}{{ fu }}{{ hand.han }}{{ user }}{% endremember %}")
    assert render(hand={"fu": 30, "han": 2}, user="aki") == "30"


def test_other_values_and_other_lines_get_their_own_text():
    render = rendering(
        "{% remember it %}{{ it }}{% endremember %}{% remember it %}({{ it }}){% endremember %}"
    )
    assert [render(it=it) for it in (1, 2, True)] == ["1(1)", "2(2)", "True(True)"]


def test_each_language_gets_its_own_text():
    render = rendering("{% remember %}{% translate 'Fu' %}{% endremember %}")
    with translation.override("ja"):
        assert render() == "符"
    assert render() == "Fu"


def test_text_is_escaped_even_after_the_same_markup():
    render = rendering("{% remember it %}{{ it }}{% endremember %}")
    assert [render(it=mark_safe("<b>")), render(it="<b>")] == ["<b>", "&lt;b&gt;"]


def test_a_value_with_lists_in_it_keeps_its_fields_and_is_told_apart_by_them():
    render = rendering("{% remember it %}{{ it.shares.0.exact }}{% endremember %}")
    payments = [Payment("E", [Share("dealer", 2, base)], 0, 700) for base in (320, 350)]
    assert [render(it=payment) for payment in payments] == ["640", "700"]
