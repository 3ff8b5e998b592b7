// The result of a paper, which says so if answers on this device never reached the server.
import { hasLostAnswers, prefixFor } from "./lib/exam-state.js";
import { Outbox } from "./lib/outbox.js";
import { Store } from "./lib/store.js";

const outbox = new Outbox(new Store(() => localStorage, prefixFor(location.pathname)));
const tooLate = document.getElementById("too-late");
tooLate.hidden = !hasLostAnswers(outbox.entries, JSON.parse(tooLate.dataset.typed));
outbox.drop(outbox.entries);
history.replaceState(null, "", location.pathname); // `?q=` stands for an exam under way
