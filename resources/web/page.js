// Users' text only ever reaches the page through textContent.
"use strict";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

function make(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function fill(id, children) {
  byId(id).replaceChildren(...children);
  byId(id + "-part").hidden = children.length === 0;
}

function unitItem(unit) {
  const item = make("li");
  item.append(make("b", unit.name, unit.lost ? "struck" : ""),
              make("small", [unit.mine ? "" : unit.side, unit.kind, unit.state].filter(Boolean).join(" · ")));
  return item;
}

function showLog(entries) {
  const opened = new Set([...document.querySelectorAll(".entry[open]")].map((entry) => entry.id));
  const parts = [];
  let moment = null;
  for (const entry of entries) {
    if (entry.moment !== moment) parts.push(make("h3", moment = entry.moment));
    const item = make("details", "", "entry");
    item.id = "entry-" + entry.number;
    item.open = opened.has(item.id);
    const line = make("summary");
    line.append(make("span", `${entry.number}. ${entry.text}`, entry.struck ? "struck" : ""),
                make("small", [entry.footnote, entry.reasons.length ? "tap for why" : ""].filter(Boolean).join(" · ")));
    item.append(line, ...entry.reasons.map((reason) => make("small", reason)));
    parts.push(item);
  }
  byId("log").replaceChildren(...parts);
  fill("latest", entries.slice(0, 1).map((entry) => make("span", entry.text)));
}

function sealForm(seal) {
  const form = make("section");
  const chits = make("div", "", "chits");
  const flank = Object.assign(make("input"), { type: "number", min: 1, max: seal.factors - 1, inputMode: "numeric" });
  const flankLabel = Object.assign(make("label", `Flank, of ${seal.factors} factors`), { hidden: true });
  const send = Object.assign(make("button", "Seal", "seal"), { disabled: true });
  const trouble = make("p", "", "trouble");
  let chosen = null;
  for (const chit of seal.chits) {
    const button = make("button", chit.label);
    button.dataset.chit = chit.id;
    button.onclick = () => {
      chosen = chit;
      for (const other of chits.children) other.setAttribute("aria-pressed", other === button);
      flankLabel.hidden = !chit.flank;
      send.disabled = false;
    };
    chits.append(button);
  }
  send.onclick = async () => {
    send.disabled = true;
    try {
      const body = JSON.stringify({ role: seal.role, chit: chosen.id, flank: chosen.flank ? Math.trunc(Number(flank.value)) : 0 });
      const reply = await fetch("seal", { method: "POST", body });
      trouble.textContent = reply.ok ? "" : await reply.text() || "The umpire's laptop did not answer. Try again.";
    } catch {
      trouble.textContent = "The chit did not get through. Try again.";
    }
    send.disabled = false;
  };
  flankLabel.append(flank);
  form.append(make("h2", `Pick a chit for ${seal.army}, the ${seal.role}, against ${seal.enemy}`), chits, flankLabel, send, trouble);
  return form;
}

let shownSeals = "";

function show(state) {
  byId("seat").textContent = state.seat;
  byId("moment").textContent = state.moment;
  // A pick that is half made must survive other news.
  if (shownSeals !== (shownSeals = JSON.stringify(state.seals))) byId("seals").replaceChildren(...state.seals.map(sealForm));
  fill("owed", state.owed.map((text) => make("li", text)));
  for (const place of state.mine ?? []) state.units[place].mine = true;
  fill("own", state.units.filter((unit) => unit.mine).map(unitItem));
  fill("others", state.units.filter((unit) => !unit.mine).map(unitItem));
  showLog(state.log);
  byId("older").hidden = !state.more;
}

const outOfTouch = "Out of touch with the table. Trying again…";
let request = new AbortController();
let logLength = "usual";

// The server holds each request until there is news. Every reply is the whole state, so catching
// up after a sleep or a restart needs nothing more than asking again.
async function follow() {
  for (let seen = ""; ; ) {
    request = new AbortController();
    const giveUp = setTimeout(() => {
      byId("connection").textContent = outOfTouch;
      request.abort();
    }, 30000);
    try {
      const reply = await fetch(`state?seen=${seen}&log=${logLength}`, { signal: request.signal });
      if (reply.status === 404) {
        show({ seat: "", moment: "Adjutant", seals: [], owed: [], units: [], log: [] });
        byId("connection").textContent = "This link is not valid. Ask the umpire for a new one.";
        seen = "";
        await pause(5000);
        continue;
      }
      if (!reply.ok) throw new Error(reply.statusText);
      if (reply.status === 200) {
        show(await reply.json());
        seen = reply.headers.get("X-State");
      }
      byId("connection").textContent = "";
    } catch {
      seen = "";
      if (request.signal.aborted) continue;
      byId("connection").textContent = outOfTouch;
      await pause(1000);
    } finally {
      clearTimeout(giveUp);
    }
  }
}

byId("older").onclick = () => {
  logLength = "long";
  request.abort();
};
document.addEventListener("visibilitychange", () => request.abort());
window.addEventListener("online", () => request.abort());
follow();
