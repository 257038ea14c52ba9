// The theme's search box asks this worker, whose address ends in ?en or ?ko.
// It matches text as it stands: Korean words do not end where the spaces are.

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const SNIPPET = 170;
let index;

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt()};`);
const longestFirst = (words) => [...words].sort((a, b) => b.length - a.length);

/** Spaces may come and go. A Latin word matches from its start, a number whole. */
function pattern(name) {
  const body = [...name.replace(/[\s-]/g, "")].map(literal).join("[\\s-]?");
  return (/^\w/.test(name) ? "(?<![a-z\\d])" : "") + body + (/\d$/.test(name) ? "(?!\\d)" : "");
}

/** The word, and the word without its particle or its English ending. */
function forms(word, { particles, pages }) {
  // 점을 is 점 and a particle, but 결과 is not 결: the book must use the stem as a noun.
  const isNoun = (stem) => {
    const use = new RegExp(`(?<![가-힣])${pattern(stem)}(${particles.join("|")})?(?![가-힣])`, "g");
    const uses = new Set(pages.flat().flatMap(({ text }) => text.match(use) ?? []));
    uses.delete(word);
    return uses.size >= (stem.length > 1 ? 1 : 3);
  };
  const stems = particles.filter((p) => word.endsWith(p)).map((p) => word.slice(0, -p.length));
  const english = word.replace(/(?<=[a-z]{4})(ing|ed|es|s)$/, "");
  return [word, english, ...stems.filter(isNoun)];
}

/** One pattern for each thing that the query names. */
function terms(query, book) {
  const found = [];
  const names = longestFirst(book.synonyms.flat());
  for (const name of names) {
    const typed = new RegExp(`${pattern(name)}[a-z]*(?![\\w])`, "i");
    if (!typed.test(query) || /\w_|_\w/.test(query)) continue;
    query = query.replace(typed, " ");
    found.push(book.synonyms.find((group) => group.includes(name)));
  }
  for (const word of query.match(/[\p{L}\d_]+(\.\d+)?/gu) ?? []) {
    if (![...book.particles, ...book.fillers].includes(word)) found.push(forms(word, book));
  }
  return found.map((group) => longestFirst(group).map(pattern).join("|"));
}

function marked(text, anyTerm) {
  const parts = text.split(new RegExp(`(${anyTerm.source})`, "i"));
  return parts.map((part, i) => (i % 2 ? `<mark>${escaped(part)}</mark>` : escaped(part))).join("");
}

function snippet(text, anyTerm) {
  const start = text.lastIndexOf(" ", text.search(anyTerm) - SNIPPET / 4) + 1;
  const end = text.indexOf(" ", start + SNIPPET);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}

function search(query, book) {
  const wanted = terms(query, book).map((term) => new RegExp(term, "gi"));
  if (!wanted.length) return [];
  const anyTerm = new RegExp(wanted.map((term) => term.source).join("|"), "i");
  const phrase = new RegExp(pattern(query.replace(/^what (is|are) (an? |the )?|\?$/g, "")), "gi");
  const weight = ({ title, terms, text, names }, term) => {
    const count = (where) => where.match(term)?.length ?? 0;
    // A title or a defined term counts for more, the more of it the words cover.
    const cover = (name) => (count(name) ? 8 + (16 * name.match(term)[0].length) / name.length : 0);
    const named = Math.max(...[title, ...terms.split("; ")].map(cover));
    return named + Math.min(count(text), 8) + Math.sign(count(names)) / 2;
  };
  const result = (section) => {
    const weights = wanted.map((term) => weight(section, term));
    const score = weights.includes(0) ? 0 : weights.reduce((a, b) => a + b, weight(section, phrase));
    const [title, text] = [section.title, snippet(section.text, anyTerm)].map((s) => marked(s, anyTerm));
    return { location: section.location, title, text, score, terms: {} };
  };
  const total = (sections) => sections.reduce((sum, { score }, rank) => sum + score / 3 ** rank, 0);
  return book.pages
    .map((page) => page.map(result).filter(({ score }, i) => score || i === 0))
    .map((sections) => sections.sort((a, b) => b.score - a.score))
    .filter(total)
    .sort((a, b) => total(b) - total(a));
}

onmessage = async ({ data: { type, data } }) => {
  if (type === SETUP) postMessage({ type: READY });
  if (type !== QUERY) return;
  const query = data.normalize().trim().toLowerCase().slice(0, 200);
  if (query) {
    index ??= fetch(`../search/${location.search.slice(1)}.json`)
      .then((response) => response.json())
      .catch(() => (index = undefined));
  }
  const book = await index;
  postMessage({ type: RESULT, data: { items: book ? search(query, book) : [] } });
};
