// Sending a roll, and the card that tells what became of it.
"use strict";

// A roll that is not known to be logged outlasts a reload, so that it is sent again as it was.
const unsentKey = "unsent " + location.pathname;
let unsent = null;
let sending = false;
// { id, number } of a roll that is logged, until the state that tells of it has come.
let awaited = null;
let refusal = "";
let refusedIn = "";
let dismissed = "";

function keepUnsent(roll) {
  unsent = roll;
  try {
    if (roll) localStorage.setItem(unsentKey, JSON.stringify(roll));
    else localStorage.removeItem(unsentKey);
  } catch (error) {
    // Without storage it lasts as long as the page.
  }
}

try {
  unsent = JSON.parse(localStorage.getItem(unsentKey));
} catch (error) {
  unsent = null;
}

// What the player is being asked for. A refusal is out of date once that has changed again.
const situation = () => JSON.stringify([state.moment, state.seals.map((seal) => seal.battle), state.battle, state.result]);

function refuse(text) {
  refusal = text;
  refusedIn = { situation: situation(), at: performance.now() };
}

// With no dice the laptop rolls.
function send(dice, total) {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
  const body = Object.assign(questionOf(sheet), { id, dice, moment: sheet.form.moment });
  if (total !== undefined) body.options = Object.assign({}, body.options, { total: [String(total)] });
  keepUnsent({ what: sheet.form.title, body });
  sending = true;
  closeSheet();
  sendUnsent();
}

async function sendUnsent() {
  const roll = unsent;
  sending = true;
  refusal = "";
  render();
  const reply = await post("roll", roll.body);
  if (unsent !== roll) return;
  sending = false;
  if (reply.status === 200) awaited = { id: roll.body.id, number: JSON.parse(reply.text).number, moment: state.moment };
  else refuse(isSettled(reply) ? `${roll.body.corrects ? "The umpire was not asked" : rollText(roll) + " was not logged"}. ${reply.text}` : reply.text);
  if (reply.status === 200 && roll.body.corrects && !(state.result && state.result.id === roll.body.corrects)) refuse("The umpire has been asked to put your die right.");
  if (isSettled(reply)) keepUnsent(null);
  followRolls();
  render();
}

function rollText({ what, body }) {
  return what + (body.dice && body.dice.length ? `, with ${body.dice.join(" and ")},` : "");
}

// Call with each new state.
function followRolls() {
  const { result, log, moment } = state;
  // It did arrive, though its answer may not have.
  if (unsent && result && result.id === unsent.body.id) {
    keepUnsent(null);
    sending = false;
    refusal = "";
  }
  if (awaited && ((result && result.id === awaited.id) || (log.length && log[0].number >= awaited.number) || moment !== awaited.moment)) awaited = null;
  // The news that caused a refusal comes at about the same time, and must not hide it unread.
  const timeToRead = 3000;
  if (refusal && !unsent && situation() !== refusedIn.situation) {
    if (performance.now() - refusedIn.at > timeToRead) refusal = "";
    else refusedIn.situation = situation();
  }
}

function footParts() {
  const { result } = state;
  const close = (act) => button("×", () => { act(); render(); }, { className: "close", "aria-label": "Close" });
  if (unsent ? sending : awaited) return [h("p", { className: "headline" }, unsent ? "Sending…" : "Logged. The result is on its way…")];
  if (unsent) {
    return [trouble(`${rollText(unsent)} got no answer. It may have arrived; if you send it again, it is still logged only once. ${refusal}`),
      h("div", { className: "buttons" }, button("Send it again", sendUnsent, { className: "again main" }),
        button("Give it up", () => { keepUnsent(null); refusal = ""; render(); }))];
  }
  if (refusal) return [close(() => { refusal = ""; }), trouble(refusal)];
  if (!result || dismissed === JSON.stringify(result)) return [];
  const correction = { chart: result.correctable, corrects: result.id, options: {}, label: "" };
  return [close(() => { dismissed = JSON.stringify(result); }), h("small", null, result.who),
    h("p", { className: ["headline", result.struck ? "struck" : "", result.headline.length > 70 ? "long" : ""].join(" ").trim() }, result.headline),
    h("p", { key: "orders", className: result.struck ? "undone" : "orders" }, result.orders), result.lines.map((line) => h("p", { className: "" }, line)),
    h("div", { className: "last" }, h("small", null, result.footnote),
      result.correctable && state.rolls && button("Wrong die?", () => openRoll(correction)))];
}

const isBusy = () => Boolean(unsent || awaited);

function openingParts(openings) {
  const othersOf = (opening) => state.rolls.filter((other) => other !== opening && other.units.some((unit) => opening.units.includes(unit)));
  return [...new Set(openings.map((opening) => opening.title))].map((title) => h("section", { key: title }, h("h2", null, title),
    h("div", { className: openings.length === 1 ? "buttons alone" : "buttons" }, openings.filter((opening) => opening.title === title).map((opening) =>
      button(opening.label, () => openRoll(opening, othersOf(opening)), { className: opening.call === "due" ? "due" : "", disabled: isBusy() })))));
}
