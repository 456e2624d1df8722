// What the other scripts share. All of them keep to what Safari 13 has, and users' text only ever
// reaches the page as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

// Describes an element. Children that are false, null or empty are left out. An element with
// another `key` is another element, and `startsOpen` holds only until the player says otherwise.
function h(tag, properties, ...children) {
  return { tag, properties: properties || {}, children };
}

// Makes the parent's children those described. An element that stays is not touched, so that news
// takes neither a button from under a finger nor the keyboard from a field.
function sync(parent, described) {
  const former = new Map([...parent.childNodes].map((node) => [node.place || node, node]));
  const counts = new Map();
  const nodes = described.flat(Infinity).filter(Boolean).map((part) => {
    const name = part.tag ? `${part.tag} ${part.properties.key || ""}` : "";
    counts.set(name, (counts.get(name) || 0) + 1);
    const place = `${name} ${counts.get(name)}`;
    const node = former.get(place) || (part.tag ? document.createElement(part.tag) : document.createTextNode(""));
    if (!former.delete(place) && part.tag && part.properties.startsOpen) node.open = true;
    node.place = place;
    if (part.tag) update(node, part);
    else if (node.data !== String(part)) node.data = part;
    return node;
  });
  former.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(element, { properties, children }) {
  sync(element, children);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else if (name !== "key" && name !== "startsOpen" && element[name] !== value) element[name] = value;
  }
}

// Its words are its key, unless it has another.
function button(text, onclick, properties, ...more) {
  return h("button", Object.assign({ key: text, onclick, className: "", disabled: false }, properties), text, more);
}

const trouble = (text) => text && h("p", { key: "trouble", className: "trouble", role: "alert" }, text);

// Gives { status, text }, with a status of 0 if no answer came in time.
async function post(route, body, patience = 8000) {
  const request = new AbortController();
  const giveUp = setTimeout(() => request.abort(), patience);
  try {
    const reply = await fetch(route, { method: "POST", body: JSON.stringify(body), signal: request.signal });
    return { status: reply.status, text: await reply.text() };
  } catch (error) {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(giveUp);
  }
}

// Whether the laptop has said yes or no, and so need not be asked again.
const isSettled = (reply) => reply.status >= 200 && reply.status < 500 && reply.status !== 429;
