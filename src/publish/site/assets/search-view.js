// Shows what search.js finds, above the matrix.
'use strict';

globalThis.showSearch = ((data) => {
  const MOST_RESULTS = 5;
  const MOST_CAUSES = 2;
  const MOST_INTENTS = 2;
  const listed = (items) => new Intl.ListFormat('en-GB').format(items);
  const titleOf = (id) => data.programs.find((program) => program.id === id).title;

  function make(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  const featureLink = (id, title) => make('a', { href: `features/${id}.html` }, title);
  const prose = (text) => text.split('`').map((piece, i) => (i % 2 ? make('code', {}, piece) : piece));

  // The outcome, with the weakest of the tags.
  function chip(outcome, tags) {
    const tag = [...'USPR'].find((letter) => tags.includes(letter));
    return make(
      'b',
      { className: `chip ${outcome}`, title: data.meanings[outcome] },
      `${outcome} `,
      make('span', { className: `tag ${tag}`, title: data.meanings[tag] }, tag),
    );
  }

  function causeLine(cause) {
    const on = (lead, places) =>
      places.length > 0 ? `${lead} ${listed(places.map(([i]) => data.targets[i].stack))}` : '';
    const sure = on(' on', cause.on.filter(([, tag]) => tag));
    const unsure = on(', perhaps on', cause.on.filter(([, tag]) => !tag));
    return make(
      'p',
      {},
      chip(cause.outcome, cause.on.map(([, tag]) => tag ?? 'U')),
      ` in ${titleOf(cause.consumer)}${sure}${unsure}: ${cause.summary}`,
    );
  }

  // A finding has no page, so its remedy is given here.
  function resultItem({ id, title, finding, causes }) {
    const remedy = causes[0].remedy;
    const item = make(
      'li',
      {},
      finding ? make('b', {}, title) : featureLink(id, title),
      ...causes.slice(0, MOST_CAUSES).map(causeLine),
      ...(remedy ? [make('p', {}, make('b', {}, 'Fix: '), ...prose(remedy))] : []),
    );
    item.dataset.result = id;
    return item;
  }

  function placesText(targets) {
    const all = targets.map((target) => data.targets[target]);
    const stacksOf = (id) => all.filter((one) => one.consumer === id).map((one) => one.stack);
    return [...new Set(all.map((one) => one.consumer))]
      .map((id) => `${titleOf(id)} on ${listed(stacksOf(id))}`)
      .join('; ');
  }

  function wayItem({ feature, title, answers }, targets) {
    const outcomes = new Set(targets.map((target) => answers[target].outcome).filter(Boolean));
    const lines = [...outcomes].map((outcome) => {
      const own = targets.filter((target) => answers[target].outcome === outcome);
      const tags = own.map((target) => answers[target].tag);
      return make('p', {}, chip(outcome, tags), ` in ${placesText(own)}`);
    });
    const item = make('li', {}, featureLink(feature, title), ...lines);
    item.dataset.way = feature;
    return item;
  }

  const intentSection = ({ id, title, ways }, targets) =>
    make(
      'section',
      {},
      make('h2', {}, make('a', { href: `intents/${id}.html` }, title), ': the ways, best first'),
      make('ol', {}, ...ways.map((way) => wayItem(way, targets))),
    );

  function notices({ question, consumers }) {
    const covered = listed(data.programs.filter((one) => one.covered).map((one) => one.title));
    const absent = question.consumers.filter((id) => !consumers.includes(id));
    return [
      ...question.uncovered.map((name) => `${name} is not covered. caniload knows only ${covered}.`),
      ...absent.map((id) => `${titleOf(id)} is not among these columns, so it was not searched.`),
    ].map((text) => make('p', { className: 'notice' }, text));
  }

  function resultsSection({ results, elsewhere }) {
    const others = elsewhere
      .slice(0, MOST_RESULTS)
      .map(({ id, title, finding }) => (finding ? title : featureLink(id, title)))
      .flatMap((link, i) => [i > 0 ? '; ' : 'Only on other versions: ', link]);
    const best = results.slice(0, MOST_RESULTS).map(resultItem);
    return make(
      'section',
      {},
      make('h2', {}, best.length > 0 ? 'Best matches' : 'No match on these versions'),
      ...(best.length > 0 ? [make('ol', {}, ...best)] : []),
      ...(others.length > 0 ? [make('p', { className: 'minor' }, ...others)] : []),
    );
  }

  // Fills the box, and gives the ids of the features that match; null if the text asks nothing.
  return (box, text, columns) => {
    const found = globalThis.searchCauses(text, columns);
    const { question, results, elsewhere, intents, targets } = found;
    const sections = [
      ...(results.length + elsewhere.length > 0 ? [resultsSection(found)] : []),
      ...intents.slice(0, MOST_INTENTS).map((intent) => intentSection(intent, targets)),
    ];
    // Whoever types only the name of a look wants the ways to it before the faults.
    const lookFirst = intents[0]?.cover === 1 && results.length + elsewhere.length > 0;
    box.replaceChildren(
      ...notices(found),
      ...(lookFirst ? [...sections.slice(1), sections[0]] : sections),
    );
    const asksNothing = question.terms.length === 0 && !found.byLog && !question.onlyUncovered;
    const ways = intents.flatMap((intent) => intent.ways.map((way) => way.feature));
    return asksNothing ? null : new Set([...results.map((result) => result.id), ...ways]);
  };
})(globalThis.searchData);
