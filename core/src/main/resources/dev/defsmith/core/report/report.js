// Index.java and Chunk.java write the arrays that are read here. A mod's text only ever becomes
// a text node.
'use strict';
const PAGE = 150;
const $ = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];

function el(spec, ...children) {
  const [tag, ...classes] = spec.split('.');
  const element = document.createElement(tag);
  element.className = classes.join(' ');
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

function link(tab, params, spec, ...children) {
  return Object.assign(el(spec, ...children), {href: `#${tab}?${new URLSearchParams(params)}`});
}

function badge(mod) {
  const element = el('span.mod', mod);
  element.style.setProperty('--hue', [...mod].reduce((hue, c) => (hue * 31 + c.codePointAt(0)) % 360, 210));
  return mod && element;
}

const placeIn = words => (mod, file, line) => ({mod: words[mod], at: words[file] + (line ? ':' + line : '')});
const where = place => el('span.place', place.at);

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) (groups.get(key(item)) ?? groups.set(key(item), []).get(key(item))).push(item);
  return groups;
}

// The index

const [perChunk, defRows, conflictRows, diagnosticRows, words] = JSON.parse($('script.index').textContent);
const place = placeIn(words);
const claim = ([mod, file, line, does, why, isTie]) => ({...place(mod, file, line), does, why: words[why], isTie});

const defs = defRows.map(([type, id, mod], number) =>
  ({number, id, kind: words[type], mods: [words[mod]], text: `${words[type]} ${id}`}));
const conflicts = conflictRows.map(([kind, subject, path, winner, losers]) => {
  const claims = [winner, ...losers].map(claim);
  return {
    subject, claims, path: words[path], isMethod: words[kind] === 'METHOD', mods: claims.map(c => c.mod),
    kind: claims.some(c => c.isTie) ? 'By tie-break' : 'By declared order',
    text: [subject, words[path], ...claims.map(c => c.mod)].join(' '),
  };
});
const diagnostics = diagnosticRows.map(([severity, code, message, help, notes, related, ...origin]) => {
  const at = place(...origin);
  return {
    ...at, message, notes, related, severity: words[severity], help: words[help], mods: [at.mod],
    kind: `${words[severity]}: ${words[code]}`, text: `${words[code]} ${message} ${at.at}`,
  };
});
const defsById = groupBy(defs, def => def.id);
const defsByName = groupBy(defs, def => def.text);
const conflictsByDef = groupBy(conflicts, conflict => conflict.subject);

// One def

const chunks = all('script.chunk');
let parsed = {};

function read(def) {
  const number = Math.floor(def.number / perChunk);
  if (parsed.number !== number) parsed = {number, data: JSON.parse(chunks[number].textContent)};
  const [rows, trees, words] = parsed.data;
  const place = placeIn(words);
  const [parentRows, replaced, mod, file, line, ...root] = rows[def.number % perChunk];
  const parents = parentRows.map(row => ({...place(...row), name: words[row[3]]}));
  const write = ([value, isRemoval, mod, file, line, patch, parent]) =>
    ({value, isRemoval, mod: words[mod], file: words[file], line, patch: words[patch], parent: parents[parent]?.name});
  const plain = source => ([name, line, value, ...parts]) =>
    ({name: words[name], source: {...source, line, value}, earlier: [], parts: parts.map(plain(source))});
  const field = row => {
    const source = write(row.slice(1));
    const parts = Array.isArray(row[9]) ? row[9].map(field) : trees[row[9]].map(plain(source));
    return {name: words[row[0]], source, earlier: row[8].map(write), parts};
  };
  return {place: place(mod, file, line), parents, replaced: replaced.map(row => place(...row)), root: field(root)};
}

const defLink = (def, text) => link('defs', {def: def.number}, 'a', text);

function valueOf(write, owner) {
  if (write.isRemoval) return el('i', 'removed');
  const named = write.value && (defsById.get(write.value) ?? defsById.get(`${write.mod}.${write.value}`));
  return named?.length === 1 && named[0] !== owner ? defLink(named[0], write.value) : write.value;
}

function writer(write) {
  const name = write.file.slice(write.file.lastIndexOf('/') + 1);
  return [
    badge(write.mod), ' ',
    write.parent && [el('span.tag', 'from ' + write.parent), ' '],
    write.patch && [el('span.tag', write.patch.replace('PatchOperation', 'patch: ')), ' '],
    Object.assign(el('span.place', `${name}:${write.line}`), {title: write.file}),
  ];
}

function fieldRows(field, depth, owner, rows) {
  const {source} = field;
  const isHolder = field.parts.length && !source.value;
  const style = (isHolder ? '.holder' : source.patch ? '.patched' : '') + (source.isRemoval ? '.removed' : '');
  const row = el('tr' + style, el('td', field.name), el('td', valueOf(source, owner)), el('td', !isHolder && writer(source)));
  row.style.setProperty('--depth', depth);
  rows.push(row);
  for (const write of field.earlier) {
    rows.push(el('tr.earlier' + style, el('td'), el('td', valueOf(write, owner)), el('td', writer(write))));
  }
  field.parts.forEach(part => fieldRows(part, depth + 1, owner, rows));
}

function showDef(def) {
  all('.def').forEach(row => row.classList.toggle('on', row.def === def));
  if (!def) return $('#detail').replaceChildren(el('p.faint', 'Pick a def to see where each of its values comes from.'));
  const {place, parents, replaced, root} = read(def);
  const rows = [];
  root.parts.filter(part => part.name !== '@Id').forEach(part => fieldRows(part, 0, def, rows));
  $('#detail').replaceChildren(
    el('h2', el('span.faint', def.kind + ' '), def.id),
    el('p', badge(place.mod), ' ', where(place), ' ',
      def.id && link('defs', {q: def.id.replace(/.*\./, ''), deep: 1, def: def.number}, 'a', 'Find mentions')),
    ...parents.map(parent => el('p', 'Inherits from ', el('b', parent.name), ' ', badge(parent.mod), ' ', where(parent))),
    ...replaced.map(old => el('p', 'Replaces the def of ', badge(old.mod), ' ', where(old))),
    el('table', el('tr', ['Field', 'Value', 'Written by'].map(title => el('th', title))), rows),
    el('div', (conflictsByDef.get(def.text) ?? []).map(conflictCard)));
  $('#detail').scrollTop = 0;
}

/** The texts of a def's fields are read only if its chunk holds the term at all. */
function mentions(term) {
  const piece = term.split(/["\\<]/).sort((a, b) => b.length - a.length)[0];
  const suspects = chunks.map(chunk => chunk.textContent.toLowerCase().includes(piece));
  const holds = field =>
    !field.source.isRemoval &&
    (`${field.name}\n${field.source.value}`.toLowerCase().includes(term) || field.parts.some(holds));
  return def => suspects[Math.floor(def.number / perChunk)] && holds(read(def).root);
}

// Lists

function defRow(def) {
  const style = 'a.def' + (state.get('def') === String(def.number) ? '.on' : '');
  const row = link('defs', {...Object.fromEntries(state), def: def.number}, style,
    def.id || '(no name)', el('small', `${def.kind} · ${def.mods[0]}`));
  return Object.assign(row, {def});
}

function conflictCard({subject, path, claims, isMethod}) {
  const [def] = defsByName.get(subject) ?? [];
  const outcomes = isMethod ? ['outer', 'inner'] : ['wins', 'loses'];
  return el('div.card',
    el('h3', def ? defLink(def, subject) : subject, ' ', el('code', path)),
    claims.map((c, lost) => el('p',
      el('span.outcome' + (lost ? '.loses' : '.wins'), outcomes[lost ? 1 : 0]), badge(c.mod), ` ${c.does} `,
      c.why && el(c.isTie ? 'span.tie' : 'span.faint', `(decided by ${c.why}) `), where(c))));
}

function diagnosticCard(d) {
  return el('div.card',
    el('h3', el('span.' + d.severity, d.kind), ' ', d.message),
    el('p', badge(d.mod), ' ', where(d)),
    d.help && el('p', el('b', 'help: '), d.help),
    d.notes.map(([note]) => el('p.faint', note)),
    d.related.map(([message, ...origin]) => el('p.faint', words[message] + ' ', where(place(...origin)))));
}

const tabs = {
  defs: {items: defs, row: defRow, kinds: 'All types'},
  conflicts: {items: conflicts, row: conflictCard, kinds: 'However decided'},
  diagnostics: {items: diagnostics, row: diagnosticCard, kinds: 'All kinds'},
};
let tab, state, listed, showMore = () => {};

function offer(select, any, values) {
  const options = [...new Set(values)].filter(Boolean).sort().map(value => new Option(value, value));
  select.replaceChildren(new Option(any, ''), ...options);
  select.value = state.get(select.id) ?? '';
}

function showList({items, row, kinds}, term) {
  offer($('#mod'), 'All mods', items.flatMap(item => item.mods));
  offer($('#kind'), kinds, items.map(item => item.kind));
  const [mod, kind] = [state.get('mod'), state.get('kind')];
  const terms = term.split(/\s+/);
  const isMentioned = tab === 'defs' && state.get('deep') && term ? mentions(term) : () => false;
  const found = items.filter(item =>
    (!mod || item.mods.includes(mod)) && (!kind || item.kind === kind) &&
    (terms.every(part => item.text.toLowerCase().includes(part)) || isMentioned(item)));
  $('#count').textContent = `${found.length} of ${items.length}`;
  $('#list').replaceChildren(found.length ? '' : el('p.faint.def', items.length ? 'Nothing matches.' : 'There are none.'));
  $('#list').scrollTop = 0;
  showMore = () => $('#list').append(...found.splice(0, PAGE).map(row));
  showMore();
}

// The address holds the state, so that Back works and a view can be linked to.

function route() {
  const [name, query] = location.hash.slice(1).split('?');
  tab = Object.hasOwn(tabs, name) ? name : 'mods';
  state = new URLSearchParams(query);
  const term = (state.get('q') ?? '').trim().toLowerCase();
  if (document.activeElement !== $('#search')) $('#search').value = state.get('q') ?? '';
  all('nav a').forEach(a => a.classList.toggle('on', a.hash === '#' + tab));
  $('#tab-mods').hidden = tab !== 'mods';
  $('#tab-list').hidden = tab === 'mods';
  $('#tab-list').className = tab;
  $('#detail').hidden = $('#deep').hidden = tab !== 'defs';
  $('#deep input').checked = !!state.get('deep');
  if (tab === 'mods') {
    return all('.order tbody tr').forEach(row => row.classList.toggle('dim', !row.textContent.toLowerCase().includes(term)));
  }
  const wanted = JSON.stringify([tab, term, ...['mod', 'kind', 'deep'].map(key => state.get(key))]);
  if (wanted !== listed) showList(tabs[tab], term);
  listed = wanted;
  if (tab === 'defs') showDef(defs[state.get('def')]);
}

function set(key, value) {
  if (value) state.set(key, value); else state.delete(key);
  location.replace(`#${tab}?${state}`);
}

let typing;
$('#search').oninput = event => {
  clearTimeout(typing);
  typing = setTimeout(() => set('q', event.target.value), state.get('deep') ? 400 : 80);
};
$('#mod').onchange = $('#kind').onchange = event => set(event.target.id, event.target.value);
$('#deep input').onchange = event => set('deep', event.target.checked && 1);
$('#list').onscroll = ({target: list}) => list.scrollHeight - list.scrollTop < 3 * list.clientHeight && showMore();
onkeydown = event => {
  if (event.key !== '/' || event.target === $('#search')) return;
  event.preventDefault();
  $('#search').focus();
};

all('.order tbody tr').forEach((row, index) => {
  const light = on => () => {
    $('svg').classList.toggle('focused', on);
    all(`svg .m${index + 1}`).forEach(shape => shape.classList.toggle('on', on));
  };
  row.onmouseenter = light(true);
  row.onmouseleave = light(false);
  const targets = {defs: 'defs', wins: 'conflicts', losses: 'conflicts', errors: 'diagnostics', warnings: 'diagnostics'};
  for (const cell of row.cells) {
    const target = targets[cell.className];
    if (target && cell.textContent) cell.replaceChildren(link(target, {mod: row.cells[1].textContent}, 'a', cell.textContent));
  }
});

onhashchange = route;
route();
