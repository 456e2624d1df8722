// Follows the game, and shows it.
"use strict";

const noGame = { seat: "", moment: "Adjutant", seals: [], owed: [], units: [], mine: [], log: [], battle: [] };
const outOfTouch = "Out of touch with the table. Trying again…";
let state = noGame;
let connection = "Connecting…";
let isRevoked = false;
let logLength = "usual";
let request = new AbortController();

function unitParts(unit, place) {
  const openings = (state.rolls || []).filter((opening) => opening.units.includes(place));
  const parts = [h("b", { className: unit.lost ? "struck" : "" }, unit.name),
                 h("small", null, [state.mine.includes(place) ? "" : unit.side, unit.kind, unit.state].filter(Boolean).join(" · "))];
  const key = `unit ${unit.side} ${unit.name}`;
  return h("li", { key, "data-key": key },
    openings.length ? h("button", { onclick: () => openRoll(openings[0], openings.slice(1)), disabled: isBusy() }, parts) : parts);
}

function entryParts(entry, place) {
  const key = "entry " + entry.number;
  return [(place === 0 || entry.moment !== state.log[place - 1].moment) && h("h3", { key: entry.moment }, entry.moment),
    h("details", { key, className: "entry", "data-key": key },
      h("summary", null, h("span", { className: entry.struck ? "struck" : "" }, `${entry.number}. ${entry.text}`),
        h("small", null, [entry.footnote, entry.reasons.length ? "tap for why" : ""].filter(Boolean).join(" · "))),
      entry.reasons.map((reason) => h("small", null, reason)))];
}

function scoreParts({ title, sides }) {
  return h("section", { key: "score", id: "score" }, h("h2", null, title || "The powers"), h("div", { className: "buttons" }, sides.map((side) =>
    h("div", null, h("b", null, side.name), h("small", null, side.stance),
      side.gauges.map((gauge) => h("label", null, gauge.text, h("progress", { max: Math.max(1, gauge.whole), value: gauge.left })))))));
}

function mainParts() {
  const rolls = state.rolls || [];
  const units = (mine) => state.units.map((unit, place) => state.mine.includes(place) === mine && unitParts(unit, place)).filter(Boolean);
  const folded = (id, title, parts, startsOpen) => parts.length > 0 &&
    h("details", { key: id, id: id + "-part", startsOpen }, h("summary", null, title), h(id === "more" ? "div" : "ul", { id }, parts));
  // Those that the player can roll now have their buttons.
  const owed = state.owed.filter((text) => !rolls.some((opening) => opening.settles === text));
  return [
    state.seals.map(sealParts),
    h("div", { key: "rolls", id: "rolls" }, openingParts(rolls.filter((opening) => opening.call !== "on-request"))),
    state.battle.length > 0 && h("div", { key: "battle", id: "battle" }, state.battle.map((line) => h("p", null, line))),
    state.score && scoreParts(state.score),
    state.points && h("p", { key: "points", id: "points" }, state.points),
    owed.length > 0 && h("section", { key: "owed" }, h("h2", null, "Checks owed"), h("ul", { id: "owed" }, owed.map((text) => h("li", null, text)))),
    folded("own", "Your units", units(true), true), folded("others", "Other units", units(false), false),
    folded("more", "Other rolls", openingParts(rolls.filter((opening) => opening.call === "on-request" && opening.units.length === 0)), false),
    state.result && dismissed === JSON.stringify(state.result) && button("Your last roll", () => { dismissed = ""; render(); }, { className: "wide" }),
    h("section", { key: "log" }, h("h2", null, "Log"), h("div", { id: "log" }, state.log.map(entryParts)),
      state.more && button("Show older entries", () => { logLength = "long"; request.abort(); }, { id: "older", className: "wide" }))];
}

// Whatever is being read stays where it is on the screen.
function keepingPlace(change) {
  // What stands in a closed section has a place too, in some browsers.
  const isInSight = (item) => !item.parentNode.closest("details:not([open])") && item.getBoundingClientRect().bottom > window.innerHeight / 3;
  const read = window.scrollY > 0 && [...document.querySelectorAll("[data-key]")].find(isInSight);
  const top = read ? read.getBoundingClientRect().top : 0;
  change();
  if (read && read.isConnected && top < window.innerHeight) window.scrollBy(0, read.getBoundingClientRect().top - top);
}

// Shows the page as the variables of all the scripts now have it.
function render() {
  watchingControls(() => {
    document.title = state === noGame ? "Adjutant" : state.moment + " — Adjutant";
    sync(byId("head"), isRevoked ? [] : [h("h1", { id: "moment" }, state.moment), h("p", { id: "seat" }, state.seat),
                                         h("p", { id: "connection", role: "status" }, connection)]);
    byId("sheet").hidden = !sheet;
    sync(byId("sheet"), sheet ? sheetParts() : []);
    if (sheet) return;
    sync(byId("foot"), isRevoked ? [] : footParts());
    keepingPlace(() => sync(byId("main"), isRevoked ? [h("p", { key: "revoked", className: "revoked" }, "This link is not valid. Ask the umpire for a new one.")] : mainParts()));
    // The end of the page can always be scrolled clear of the card.
    byId("main").style.paddingBottom = Math.max(parseFloat(byId("main").style.paddingBottom) || 0, byId("foot").offsetHeight + 16) + "px";
  });
}

function show(news, said) {
  connection = said;
  if (news) {
    isRevoked = news === noGame;
    state = news;
    followRolls();
    followSeals();
    if (sheet && isRevoked) closeSheet();
    if (sheet) followNews();
  }
  render();
}

// A browser has only six connections to the laptop, for all its tabs.
async function untilShown() {
  while (document.hidden) await new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
}

// The server holds each request until there is news. Every reply is the whole state, so catching
// up after a sleep or a restart needs nothing more than asking again.
async function follow() {
  for (let seen = ""; ; ) {
    await untilShown();
    request = new AbortController();
    const giveUp = setTimeout(() => {
      show(null, outOfTouch);
      request.abort();
    }, 30000);
    try {
      const reply = await fetch(`state?seen=${seen}&log=${logLength}`, { signal: request.signal });
      if (reply.status === 404) {
        show(noGame, "");
        seen = "";
        await pause(5000);
        continue;
      }
      if (!reply.ok) throw new Error(reply.statusText);
      show(reply.status === 200 ? await reply.json() : null, "");
      seen = reply.headers.get("X-State") || seen;
    } catch (error) {
      seen = "";
      if (request.signal.aborted) continue;
      show(null, outOfTouch);
      await pause(1000);
    } finally {
      clearTimeout(giveUp);
    }
  }
}

document.addEventListener("visibilitychange", () => request.abort());
window.addEventListener("online", () => request.abort());
render();
follow();
