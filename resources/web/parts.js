// What the other scripts share. All of them keep to what Safari 13 has, and users' text only ever
// reaches the page through textContent.
"use strict";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

function make(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function holding(element, children) {
  element.textContent = "";
  element.append(...children);
  return element;
}

function button(text, onclick, className = "") {
  return Object.assign(make("button", text, className), { onclick });
}

const drawn = new Map();

// Draws a part only when its data has changed, so that news takes no button from under a finger.
function draw(id, data, childrenOf) {
  const text = JSON.stringify(data);
  if (drawn.get(id) === text) return;
  drawn.set(id, text);
  const children = childrenOf(data);
  holding(byId(id), children);
  const part = byId(id + "-part");
  if (part) part.hidden = children.length === 0;
}

// Gives { status, text }, with a status of 0 if no answer came in time.
async function post(route, body) {
  const request = new AbortController();
  const giveUp = setTimeout(() => request.abort(), 8000);
  try {
    const reply = await fetch(route, { method: "POST", body: JSON.stringify(body), signal: request.signal });
    return { status: reply.status, text: await reply.text() };
  } catch (error) {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(giveUp);
  }
}
