// Keeps the link to the window: it comes back by itself, and sends each tap until it is answered.
"use strict";

const PING_MS = 3000;
const SILENT_MS = 8000;
const RETRY_MS = 800;
const NOTICE_MS = 6000;
// The second half of a double tap must not answer the choice that follows the first.
const SETTLE_MS = 250;

const drawing = new Drawing(tap);
const unanswered = new Map();
let socket, page, retry, hideNotice, settle, wakeLock;
let heard = 0, online = false, stopped = false;
let token = stored("getItem") || "";

function stored(method, ...value) {
  try {
    return localStorage[method]("token", ...value);
  } catch {
    // Storage is off, so a reload will ask for the seat again.
    return null;
  }
}

function connect() {
  drop();
  stopped = false;
  heard = Date.now();
  socket = new WebSocket(`ws://${location.host}/socket`);
  const code = location.pathname.replaceAll("/", "");
  socket.onopen = () => send({ type: "hello", code, token, languages: navigator.languages.slice(0, 10) });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
}

function drop() {
  clearTimeout(retry);
  online = false;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lost() {
  drop();
  document.body.classList.add("away");
  if (page) $("#status").textContent = page.words.away;
  retry = setTimeout(connect, RETRY_MS);
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function tap(key, value = null) {
  if (document.body.ariaBusy === "true") return false;
  const message = { type: "tap", id: crypto.getRandomValues(new Uint32Array(2)).join("-"), choice: page.choice, key, value };
  // A player who sees no answer presses again, and means it once.
  const repeats = (other) => other.key === key && other.value === value && other.choice === page.choice;
  if (![...unanswered.values()].some(repeats) || typeof value === "number") {
    unanswered.set(message.id, message);
    if (online) send(message);
  }
  drawing.settled = false;
  document.body.classList.add("sending");
  // Only a secure page has it.
  if (!wakeLock || wakeLock.released) navigator.wakeLock?.request("screen").then((lock) => (wakeLock = lock), () => {});
  return true;
}

function receive(message) {
  heard = Date.now();
  if (message.token) stored("setItem", (token = message.token));
  if (message.stop) stop(message);
  if (!message.page) return;
  if (!online) unanswered.forEach(send);
  online = true;
  unanswered.delete(message.answers);
  drawing.settled = !unanswered.size;
  const isNewChoice = message.page.choice !== page?.choice;
  if (isNewChoice && page) pause();
  if (message.page.awaited && !page?.awaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  page = message.page;
  document.body.classList.remove("away");
  document.body.classList.toggle("sending", !drawing.settled);
  $("#stopped").hidden = true;
  drawing.addPictures(message.pictures);
  drawing.draw(page, isNewChoice);
  if (message.notice) tell(message.notice);
}

function pause() {
  document.body.ariaBusy = "true";
  clearTimeout(settle);
  settle = setTimeout(() => (document.body.ariaBusy = "false"), SETTLE_MS);
}

function tell(words) {
  Object.assign($("#notice"), { textContent: words, hidden: false });
  clearTimeout(hideNotice);
  hideNotice = setTimeout(() => ($("#notice").hidden = true), NOTICE_MS);
}

function stop(message) {
  drop();
  stopped = true;
  const form = $("#stopped"), input = $("input", form);
  $("p", form).textContent = message.stop;
  $("button", form).textContent = message.again;
  Object.assign(input, { hidden: !message.code, placeholder: message.code || "" });
  input.setAttribute("aria-label", message.code || "");
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value) history.replaceState(null, "", `/${input.value.replace(/[^a-z0-9]/gi, "")}`);
    connect();
  };
}

function check() {
  if (stopped || !socket) return;
  if (Date.now() - heard > SILENT_MS) lost();
  else if (online) send({ type: "ping" });
}

setInterval(check, PING_MS);
document.addEventListener("visibilitychange", check);
addEventListener("online", () => stopped || connect());
connect();
