// Turns the window's description of a page into elements. It knows no game and no wording.
"use strict";

const LONG_PRESS_MS = 450;
const $ = (selector, within = document) => within.querySelector(selector);

function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function shape([tag, attributes, content]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...(typeof content === "string" ? [content] : content.map(shape)));
  return made;
}

// Elements are kept by key, since one that is replaced under a finger loses its tap.
function reconcile(parent, items, create, update) {
  const keyOf = (item) => `${item.kind || ""}${item.key}`;
  const wanted = new Set(items.map(keyOf));
  for (const child of [...parent.children]) if (!wanted.has(child.itemKey)) child.remove();
  items.forEach((item, index) => {
    const node = [...parent.children].find((child) => child.itemKey === keyOf(item)) || create(item);
    node.itemKey = keyOf(item);
    node.item = item;
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] || null);
    update(node, item);
  });
}

function drawShapes(svg, size, shapes) {
  svg.setAttribute("viewBox", `0 0 ${size[0]} ${size[1]}`);
  const seen = new Map();
  const items = shapes.map((each) => {
    const text = JSON.stringify(each);
    seen.set(text, (seen.get(text) || 0) + 1);
    return { key: seen.get(text) + text, each };
  });
  reconcile(svg, items, (item) => shape(item.each), () => {});
}

function drawPicture(svg, picture) {
  svg.toggleAttribute("hidden", !picture);
  if (!picture) return;
  const [number, width, height] = picture;
  drawShapes(svg, [width, height], [["use", { href: `#p${number}`, width, height }, ""]]);
}

class Drawing {
  constructor(tap) {
    this.tap = tap;
    this.words = {};
    // Whether every tap has been answered.
    this.settled = true;
    $("#tip").onclick = () => ($("#tip").hidden = true);
  }

  addPictures(symbols) {
    for (const symbol of symbols.map(shape)) {
      document.getElementById(symbol.id)?.remove();
      $("#pictures").append(symbol);
    }
  }

  draw(page, isNewChoice) {
    this.words = page.words;
    document.documentElement.lang = page.language;
    document.body.style.setProperty("--seat", page.colour);
    document.body.style.setProperty("--backdrop", `url("${page.backdrop}")`);
    document.body.classList.toggle("awaited", page.awaited);
    $("#emblem use").setAttribute("href", `#p${page.emblem}`);
    $("#name").textContent = page.name;
    if ($("#status").textContent !== page.status) $("#status").textContent = page.status;
    this.buttons($("#tools"), page.tools);
    this.buttons($("#actions"), page.actions);
    const update = (node, block) => this[block.kind](node, block, isNewChoice);
    reconcile($("#blocks"), page.blocks, (block) => element("section", block.kind), update);
    $("#blocks").classList.toggle("with-board", page.blocks.some((block) => block.kind === "board"));
    if (isNewChoice && page.awaited) $("#blocks").scrollTop = 0;
  }

  explain(button) {
    drawPicture($("#tip svg"), button.picture);
    $("#tip h2").textContent = button.label;
    $("#tip p").textContent = button.tip;
    $("#tip button").textContent = this.words.close;
    $("#tip").setAttribute("aria-label", button.label);
    $("#tip").hidden = false;
  }

  buttons(parent, buttons, size) {
    reconcile(parent, buttons, () => this.newButton(), (node, button) => {
      node.dataset.key = button.key;
      for (const flag of ["live", "chosen", "primary", "hinted"]) node.classList.toggle(flag, button[flag]);
      node.disabled = !button.live && !button.tip;
      node.setAttribute("aria-label", button.tag ? `${button.label} (${button.tag[0]})` : button.label);
      node.setAttribute("aria-description", button.tip);
      button.chosen ? node.setAttribute("aria-pressed", "true") : node.removeAttribute("aria-pressed");
      drawPicture($("svg", node), button.picture);
      $(".label", node).textContent = button.label;
      $(".tag", node).textContent = button.tag ? button.tag[0] : "";
      $(".tag", node).style.background = button.tag ? button.tag[1] : "";
      button.box?.forEach((length, index) => {
        node.style[["left", "top", "width", "height"][index]] = `${(100 * length) / size[index % 2]}%`;
      });
    });
  }

  newButton() {
    const picture = shape(["svg", { "aria-hidden": "true" }, ""]);
    const node = element("button", "", picture, element("span", "label"), element("span", "tag"));
    let timer, held;
    node.onpointerdown = () => {
      held = false;
      if (!node.item.tip) return;
      timer = setTimeout(() => {
        held = true;
        this.explain(node.item);
      }, LONG_PRESS_MS);
    };
    node.onpointerup = node.onpointercancel = node.onpointerleave = () => clearTimeout(timer);
    // The finger that lifts after a long press must not close what it has opened.
    node.addEventListener("touchend", (event) => held && event.cancelable && event.preventDefault());
    node.oncontextmenu = (event) => event.preventDefault();
    node.onclick = (event) => {
      if (held && event.detail) return;
      node.item.live ? this.tap(node.item.key) : this.explain(node.item);
    };
    return node;
  }

  row(node, block) {
    if (!node.firstChild) node.append(element("h2"), element("div"));
    node.firstChild.textContent = block.title;
    node.lastChild.className = block.style;
    this.buttons(node.lastChild, block.buttons);
  }

  board(node, block, isNewChoice) {
    if (!node.firstChild) {
      const picture = shape(["svg", { "aria-hidden": "true" }, ""]);
      node.append(element("div", "pan", element("div", "sheet", picture, element("div", "regions"))));
    }
    const pan = $(".pan", node), sheet = $(".sheet", node);
    node.setAttribute("aria-label", block.title);
    node.classList.toggle("panned", block.least > 0);
    sheet.style.minWidth = `${block.least}px`;
    sheet.style.setProperty("--aspect", block.size[0] / block.size[1]);
    drawShapes($("svg", sheet), block.size, block.shapes);
    this.buttons($(".regions", node), block.buttons, block.size);
    if (isNewChoice && block.centre) {
      const scale = sheet.clientWidth / block.size[0];
      pan.scrollTo(block.centre[0] * scale - pan.clientWidth / 2, block.centre[1] * scale - pan.clientHeight / 2);
    }
  }

  amount(node, block, isNewChoice) {
    if (!node.firstChild) {
      const slider = Object.assign(element("input"), { type: "range", min: 0 });
      const [less, more] = [element("button", "live", "−"), element("button", "live", "+")];
      const set = (value) => {
        slider.value = value;
        $("output", node).textContent = slider.value;
        this.tap(node.item.key, Number(slider.value));
      };
      less.onclick = () => set(Number(slider.value) - 1);
      more.onclick = () => set(Number(slider.value) + 1);
      slider.oninput = () => ($("output", node).textContent = slider.value);
      slider.onchange = () => set(slider.value);
      slider.onpointerdown = () => (node.sliding = true);
      slider.onpointerup = slider.onpointercancel = () => (node.sliding = false);
      node.append(element("h2"), less, element("output"), more, slider);
    }
    const [title, less, output, more, slider] = node.children;
    title.textContent = `${block.label} (${block.most})`;
    less.setAttribute("aria-label", this.words.less);
    more.setAttribute("aria-label", this.words.more);
    slider.setAttribute("aria-label", block.label);
    slider.max = block.most;
    // An answer to an earlier tap must not move it back.
    if (isNewChoice || (this.settled && !node.sliding)) slider.value = output.textContent = block.value;
  }

  field(node, block) {
    if (!node.firstChild) {
      const input = Object.assign(element("input"), { autocomplete: "off", enterKeyHint: "send" });
      const form = element("form", "", input, element("button", "live primary"));
      form.onsubmit = (event) => {
        event.preventDefault();
        if (this.tap(node.item.key, input.value.toWellFormed?.() ?? input.value)) input.value = "";
      };
      node.append(form);
    }
    Object.assign($("input", node), { placeholder: block.label, maxLength: block.most, name: block.key });
    $("input", node).setAttribute("aria-label", block.label);
    $("button", node).textContent = block.button;
  }

  lines(node, block) {
    const text = JSON.stringify(block.lines);
    if (node.text === text) return;
    const atEnd = node.scrollHeight - node.scrollTop - node.clientHeight < 30;
    node.text = text;
    node.replaceChildren(...block.lines.map(([words, colour]) => {
      const line = element("p", "", words);
      line.style.color = colour;
      return line;
    }));
    if (atEnd) node.scrollTop = node.scrollHeight;
  }
}
