// Sealing a chit.
"use strict";

function sealForm(seal) {
  const chits = make("div", "", "buttons");
  const flank = Object.assign(make("input"), { type: "number", min: 1, max: seal.factors - 1, inputMode: "numeric" });
  const flankLabel = Object.assign(make("label", `Flank, of ${seal.factors} factors`), { hidden: true });
  const question = make("p");
  const confirmation = Object.assign(make("div"), { hidden: true });
  let chosen = null;
  const order = () => ({ role: seal.role, chit: chosen.id, flank: chosen.flank ? Math.trunc(Number(flank.value)) : 0 });
  const ask = (asking) => {
    confirmation.hidden = !asking;
    next.hidden = asking;
  };
  const next = button("Seal…", () => {
    question.textContent = `Seal ${chosen.label}${chosen.flank ? `, with a flank of ${order().flank}` : ""}? It cannot be changed.`;
    ask(true);
  }, "seal main wide");
  next.disabled = true;
  const send = button("Yes, seal it", async () => {
    send.disabled = true;
    byId("seal-trouble").textContent = "";
    const reply = await post("seal", order());
    // The form goes once the chit is in, whether or not the answer came.
    if (reply.status !== 200 && (reply.text || send.isConnected)) {
      byId("seal-trouble").textContent = reply.text || "The chit did not get through. Try again.";
    }
    send.disabled = false;
    ask(false);
  }, "confirm main");
  for (const chit of seal.chits) {
    const choice = button(chit.label, () => {
      chosen = chit;
      for (const other of chits.children) other.setAttribute("aria-pressed", other === choice);
      flankLabel.hidden = !chit.flank;
      next.disabled = false;
      ask(false);
    });
    choice.dataset.chit = chit.id;
    chits.append(choice);
  }
  flank.oninput = () => ask(false);
  flankLabel.append(flank);
  // "No" stands where the finger just was.
  confirmation.append(question, button("No", () => ask(false), "wide"), send);
  send.classList.add("wide");
  const heading = make("h2", `Pick a chit for ${seal.army}, the ${seal.role}, against ${seal.enemy}`);
  return holding(make("section"), [heading, chits, flankLabel, next, confirmation]);
}

byId("seal-trouble").onclick = () => { byId("seal-trouble").textContent = ""; };
