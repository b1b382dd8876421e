// Traces the board, as the browser has laid it out, into plain shapes and text. Slide programs show no HTML in an SVG.

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 12;
const PSEUDO_ELEMENTS = ["::before", "::after"];

const pictureIn = (value) => value?.match(/url\("(.+?)"\)/)?.[1];
const maskOf = (style) => pictureIn(style.maskImage ?? style.webkitMaskImage);
const isClear = (colour) => /^rgba\(.*, 0\)$/.test(colour);

function add(parent, name, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(SVG, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, typeof value === "number" ? +value.toFixed(2) : value);
  return element;
}

/** Older readers of SVG take no alpha in a colour. */
function paint(property, colour) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
  const scale = colour.startsWith("color(") ? 255 : 1;
  return { [property]: `rgb(${[red, green, blue].map((each) => Math.round(each * scale))})`, [`${property}-opacity`]: alpha };
}

/** Gives the pixels of a CSS length, in which 100% is `whole`. */
function pixels(length, whole) {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = `position: fixed; margin-left: ${length.replace(/([\d.]+)%/g, (_, part) => `${(part * whole) / 100}px`)}`;
  const result = parseFloat(getComputedStyle(probe).marginLeft);
  probe.remove();
  return result;
}

const pair = (value) => value.match(/\w+\(.*?\)|\S+/g);

async function loadArt(floor) {
  const styles = [floor, ...floor.querySelectorAll("*")].flatMap((each) => [null, ...PSEUDO_ELEMENTS].map((part) => getComputedStyle(each, part)));
  const sheets = [...floor.querySelectorAll("use")].map((use) => use.getAttribute("href").split("#")[0]);
  const addresses = new Set([...sheets, ...styles.flatMap((style) => [pictureIn(style.backgroundImage), maskOf(style)])].filter(Boolean));
  const load = async (address) => [address, new DOMParser().parseFromString(await (await fetch(address)).text(), "image/svg+xml")];
  return new Map(await Promise.all([...addresses].map(load)));
}

/** A pseudo-element cannot be measured, so a real one stands in for it. The result undoes that. */
function standIn(floor) {
  const parts = [...floor.querySelectorAll(":not(svg, svg *)")].flatMap((host) =>
    PSEUDO_ELEMENTS.filter((name) => getComputedStyle(host, name).content === '""').map((name) => {
      const style = getComputedStyle(host, name);
      const part = document.createElement("board-part");
      for (const property of style) part.style.setProperty(property, style.getPropertyValue(property));
      const { flexWrap, alignItems } = getComputedStyle(host);
      return { host, name, part, layout: { flexWrap, alignItems } };
    }),
  );
  floor.classList.add("is-traced");
  for (const { host, name, part, layout } of parts) {
    Object.assign(host.style, layout);
    host[name === "::before" ? "prepend" : "append"](part);
  }
  return () => {
    floor.classList.remove("is-traced");
    for (const { host, part } of parts) {
      part.remove();
      Object.assign(host.style, { flexWrap: "", alignItems: "" });
    }
  };
}

/** Copies shapes, with each reference, variable and `currentColor` written out. */
function copyShapes(source, parent, style) {
  for (const shape of source.matches("svg") ? source.children : [source]) {
    const copy = add(parent, shape.matches("use") ? "g" : shape.localName);
    for (const { name, value } of shape.attributes) {
      const plain = value
        .replace(/currentcolor/gi, style.color)
        .replace(/var\((--[\w-]+),?\s*(.*?)\)/g, (_, variable, usual) => style.getPropertyValue(variable) || usual);
      const declarations = name === "style" ? plain.split(";").filter(Boolean).map((each) => each.split(":")) : [[name, plain]];
      for (const [key, text] of declarations) if (!["id", "href"].includes(key)) copy.setAttribute(key.trim(), text.trim());
    }
    if (shape.matches("use")) {
      const shift = `translate(${shape.getAttribute("x") ?? 0} ${shape.getAttribute("y") ?? 0})`;
      copyShapes(shape.ownerDocument.querySelector(shape.getAttribute("href")), add(copy, "g", { transform: shift }), style);
    } else if (shape.children.length) {
      for (const child of shape.children) copyShapes(child, copy, style);
    } else {
      copy.textContent = shape.textContent;
    }
  }
}

function traceArt(art, parent, box, style, isMask) {
  const root = art.documentElement;
  const [left, top, width, height] = root.getAttribute("viewBox").split(" ").map(Number);
  const [size] = pair(isMask ? "contain" : style.backgroundSize);
  const scale = size === "contain" ? Math.min(box.width / width, box.height / height) : pixels(size, box.width) / width;
  const [across, down] = pair(isMask ? "50% 50%" : style.backgroundPosition);
  const x = box.x + pixels(across, box.width - width * scale) - left * scale;
  const y = box.y + pixels(down, box.height - height * scale) - top * scale;
  const group = add(parent, "g", { transform: `translate(${x} ${y}) scale(${scale})` });
  for (const { name, value } of root.attributes) if (/^(fill|stroke)/.test(name)) group.setAttribute(name, value);
  copyShapes(root, group, style);
  if (!isMask) return;
  if (!group.hasAttribute("fill")) group.setAttribute("fill", "#000");
  for (const shape of [group, ...group.querySelectorAll("*")]) {
    for (const name of ["fill", "stroke"]) if ((shape.getAttribute(name) ?? "none") !== "none") shape.setAttribute(name, style.backgroundColor);
  }
}

function outline({ x, y, width, height }, style, grown = 0) {
  const [a, b, c, d] = ["TopLeft", "TopRight", "BottomRight", "BottomLeft"].map((corner) =>
    Math.max(0, Math.min(parseFloat(style[`border${corner}Radius`]), width / 2, height / 2) + grown),
  );
  const [left, top, right, bottom] = [x - grown, y - grown, x + width + grown, y + height + grown];
  return (
    `M${left + a} ${top}H${right - b}Q${right} ${top} ${right} ${top + b}V${bottom - c}Q${right} ${bottom} ${right - c} ${bottom}` +
    `H${left + d}Q${left} ${bottom} ${left} ${bottom - d}V${top + a}Q${left} ${top} ${left + a} ${top}Z`
  );
}

function traceBox(parent, box, style) {
  const ring = (grown, width, colour, more) =>
    add(parent, "path", { d: outline(box, style, grown), fill: "none", "stroke-width": width, ...paint("stroke", colour), ...more });
  if (!isClear(style.backgroundColor)) add(parent, "path", { d: outline(box, style), ...paint("fill", style.backgroundColor) });
  const border = parseFloat(style.borderRightWidth);
  if (border) ring(-border / 2, border, style.borderRightColor, style.borderRightStyle === "dashed" && { "stroke-dasharray": "5 4" });
  const [, colour, spread, inset] = style.boxShadow.match(/^(\w+\(.*?\)) 0px 0px 0px ([\d.]+)px( inset)?/) ?? [];
  if (colour) ring(inset ? -spread / 2 : spread / 2, Number(spread), colour);
}

const lettersOf = (node) => Array.from(node.data.matchAll(/./gsu), (letter) => [node, letter]);

/** Gives an element's child elements, and arrays of the text between them. A place where a word may break does not divide it. */
function partsOf(element) {
  const parts = [];
  for (const child of element.childNodes) {
    if (child instanceof Text && Array.isArray(parts.at(-1))) parts.at(-1).push(child);
    else if (child instanceof Text) parts.push([child]);
    else if (child instanceof Element && !child.matches("wbr")) parts.push(child);
  }
  return parts;
}

/** Each line keeps its measured width, whichever font the reader has. What the page cuts off is left out. */
function traceText(nodes, parent, style, edge) {
  const range = document.createRange();
  const lines = [];
  for (const [node, { 0: letter, index }] of nodes.flatMap(lettersOf)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const { left, right, top, height } = [...range.getClientRects()].pop() ?? {};
    if (!(right > left) || left < edge.left - 1 || right > edge.right + 1) continue;
    const isSpace = !letter.trim();
    if (!(Math.abs(lines.at(-1)?.top - top) < height / 2)) {
      if (isSpace) continue;
      lines.push({ left, top, height, text: "" });
    }
    lines.at(-1).text += isSpace ? " " : letter;
    if (!isSpace) lines.at(-1).right = right;
  }
  for (const { left, right, top, height, text } of lines) {
    const font = { "font-family": style.fontFamily, "font-size": parseFloat(style.fontSize), "font-weight": style.fontWeight };
    const place = { x: left, y: top + height * 0.79, textLength: right - left, lengthAdjust: "spacingAndGlyphs" };
    add(parent, "text", { ...place, ...font, ...paint("fill", style.color) }).textContent = text.trim();
  }
}

function trace(element, parent, art, edge) {
  const style = getComputedStyle(element);
  const box = element.getBoundingClientRect();
  if (!element.getClientRects().length || element.matches(".visually-hidden, .is-ghost, details:not([open]) > :not(summary)")) return;
  const group = style.opacity === "1" ? parent : add(parent, "g", { opacity: style.opacity });
  if (maskOf(style)) return traceArt(art.get(maskOf(style)), group, box, style, true);
  if (element.matches("use")) {
    const [sheet, id] = element.getAttribute("href").split("#");
    const { a, b, c, d, e, f } = element.getScreenCTM();
    return copyShapes(art.get(sheet).getElementById(id), add(group, "g", { transform: `matrix(${[a, b, c, d, e, f]})` }), style);
  }
  if (element.matches("rect")) return add(group, "path", { d: outline(box, getComputedStyle(element.parentNode)), ...paint("fill", style.fill) });
  for (const part of style.display === "inline" ? element.getClientRects() : [box]) traceBox(group, part, style);
  if (pictureIn(style.backgroundImage)) traceArt(art.get(pictureIn(style.backgroundImage)), group, box, style, false);
  const inner = style.overflowX === "hidden" ? box : edge;
  // A meter that lies behind its text comes after it in the markup.
  const isBehind = (child) => child instanceof Element && getComputedStyle(child).zIndex < 0;
  for (const child of partsOf(element).sort((one, other) => isBehind(other) - isBehind(one))) {
    if (child instanceof Element) trace(child, group, art, inner);
    else traceText(child, group, style, inner);
  }
}

export async function saveBoard(floor) {
  const art = await loadArt(floor);
  const undo = standIn(floor);
  const picture = document.createElementNS(SVG, "svg");
  try {
    const box = floor.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((length) => Math.ceil(length) + 2 * MARGIN);
    for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) picture.setAttribute(name, value);
    add(picture, "rect", { width, height, ...paint("fill", getComputedStyle(document.body).backgroundColor) });
    trace(floor, add(picture, "g", { transform: `translate(${MARGIN - box.x} ${MARGIN - box.y})` }), art, box);
  } finally {
    undo();
  }
  const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "board.svg" }).click();
}
