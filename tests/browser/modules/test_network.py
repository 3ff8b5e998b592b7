"""What becomes of a request."""

import pytest

POST = """async ({ post }, reply) => {
  window.fetch = async () => new Response(reply.body, reply);
  return post("/", {});
}"""


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ({"status": 200, "body": '{"a": 1}'}, {"reply": {"a": 1}}),
        ({"status": 200, "body": "<h1>Log in to this Wi-Fi"}, {"trouble": "server"}),
        ({"status": 403}, {"trouble": "session"}),
        ({"status": 404}, {"trouble": "session"}),
        ({"status": 429}, {"trouble": "busy"}),
        ({"status": 502}, {"trouble": "server"}),
        (None, {"trouble": "network"}),
    ],
)
def test_a_post_ends_in_a_reply_or_a_trouble(run, reply, outcome):
    assert run(POST, reply) == outcome
