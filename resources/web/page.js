// Follows the game, and shows it.
"use strict";

function unitItem({ unit, mine, openings }) {
  const parts = [make("b", unit.name, unit.lost ? "struck" : ""),
                 make("small", [mine ? "" : unit.side, unit.kind, unit.state].filter(Boolean).join(" · "))];
  const opens = openings.length ? [holding(button("", () => openRoll(openings[0], openings.slice(1))), parts)] : parts;
  const item = holding(make("li"), opens);
  item.dataset.key = `unit ${unit.side} ${unit.name}`;
  return item;
}

function logParts(entries) {
  const opened = new Set([...document.querySelectorAll(".entry[open]")].map((entry) => entry.dataset.key));
  const parts = [];
  let moment = null;
  for (const entry of entries) {
    if (entry.moment !== moment) parts.push(make("h3", moment = entry.moment));
    const line = holding(make("summary"), [make("span", `${entry.number}. ${entry.text}`, entry.struck ? "struck" : ""),
      make("small", [entry.footnote, entry.reasons.length ? "tap for why" : ""].filter(Boolean).join(" · "))]);
    const item = holding(make("details", "", "entry"), [line, ...entry.reasons.map((reason) => make("small", reason))]);
    item.dataset.key = "entry " + entry.number;
    item.open = opened.has(item.dataset.key);
    parts.push(item);
  }
  return parts;
}

function scoreParts(score) {
  if (!score) return [];
  const sides = score.sides.map((side) => holding(make("div"), [make("b", side.name), make("small", side.stance),
    ...side.gauges.map((gauge) => holding(make("label"), [gauge.text, Object.assign(make("progress"), { max: Math.max(1, gauge.whole), value: gauge.left })]))]));
  return [make("h2", score.title || "The powers"), holding(make("div", "", "buttons"), sides)];
}

// Whatever is being read stays where it is on the screen.
function keepingPlace(change) {
  const keyed = () => [...document.querySelectorAll("[data-key]")];
  const read = window.scrollY > 0 && keyed().find((item) => item.getBoundingClientRect().bottom > window.innerHeight / 3);
  const top = read ? read.getBoundingClientRect().top : 0;
  change();
  const now = read && top < window.innerHeight && keyed().find((item) => item.dataset.key === read.dataset.key);
  if (now) window.scrollBy(0, now.getBoundingClientRect().top - top);
}

function show(state) {
  const units = state.units.map((unit, place) => ({
    unit, mine: state.mine.includes(place), openings: (state.rolls || []).filter((opening) => opening.units.includes(place)) }));
  keepingPlace(() => {
    byId("seat").textContent = state.seat;
    byId("moment").textContent = state.moment;
    document.title = byId("moment").textContent + " — Adjutant";
    draw("seals", state.seals, (seals) => seals.map(sealForm));
    showRolls(state);
    draw("score", state.score, scoreParts);
    // Those that the player can roll have their buttons.
    const rolled = (state.rolls || []).some((opening) => opening.call === "due");
    draw("owed", rolled ? [] : state.owed, (owed) => owed.map((text) => make("li", text)));
    draw("own", units.filter((item) => item.mine), (items) => items.map(unitItem));
    draw("others", units.filter((item) => !item.mine), (items) => items.map(unitItem));
    draw("log", state.log, logParts);
    byId("older").hidden = !state.more;
  });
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
        show({ seat: "", moment: "Adjutant", seals: [], owed: [], units: [], mine: [], log: [] });
        closeSheet();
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
    } catch (error) {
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
byId("connection").textContent = "Connecting…";
follow();
