// Search and filters for the matrix. Every page reads without this.
'use strict';

// As the command line matches names: no letter case, punctuation or British spelling.
function squash(text) {
  return text.toLowerCase().replaceAll('colour', 'color').replace(/[^\p{L}\p{N}|]/gu, '');
}

function readMatrix(table) {
  const heads = [...table.querySelectorAll('thead .target')];
  const rows = [...table.querySelectorAll('tr[data-terms]')].map((element) => ({
    element,
    terms: squash(element.dataset.terms),
    cells: [...element.querySelectorAll('td')].map((cell, column) => ({
      element: cell,
      head: heads[column],
      answer: cell.dataset.answer,
      tag: cell.querySelector('.tag')?.textContent,
    })),
  }));
  return { table, heads, rows };
}

function differs(cells) {
  const consumers = new Set(cells.map((cell) => cell.head.dataset.consumer));
  return new Set(cells.map((cell) => cell.answer)).size > consumers.size;
}

// One and the same cell must have the outcome and the evidence.
function hasAnswer(cells, outcome, evidence) {
  const everywhere = outcome === 'everywhere';
  const fits = (cell) =>
    (!outcome || cell.element.classList.contains(everywhere ? 'works' : outcome)) &&
    (!evidence || evidence.includes(cell.tag));
  const applicable = cells.filter((cell) => cell.tag);
  return everywhere ? applicable.length > 0 && applicable.every(fits) : cells.some(fits);
}

function matches(row, choice) {
  const shown = row.cells.filter((cell) => !cell.head.hidden);
  const telling = shown.filter((cell) => !cell.element.classList.contains('blanket'));
  const cells = telling.length > 0 ? telling : shown;
  const words = choice.get('q').split(/\s+/).map(squash);
  return (
    words.every((word) => row.terms.includes(word)) &&
    ['', row.element.parentElement.id].includes(choice.get('group')) &&
    (!choice.has('differs') || differs(cells)) &&
    hasAnswer(cells, choice.get('outcome'), choice.get('evidence'))
  );
}

function show({ table, heads, rows }, form) {
  const choice = new FormData(form);
  for (const head of heads) {
    head.hidden = !['consumer', 'stack'].every((key) =>
      choice.getAll(key).includes(head.dataset[key]),
    );
  }
  for (const row of rows) {
    row.element.hidden = !matches(row, choice);
    for (const cell of row.cells) {
      cell.element.hidden = cell.head.hidden;
    }
  }
  for (const body of table.tBodies) {
    body.hidden = !body.querySelector('tr[data-terms]:not([hidden])');
    body.rows[0].cells[0].colSpan = 1 + heads.filter((head) => !head.hidden).length;
  }
  const count = rows.filter((row) => !row.element.hidden).length;
  form.querySelector('output').textContent = `${count} of ${rows.length} features`;
  document.querySelector('.nothing').hidden = count > 0;
}

// The address holds what differs from the defaults, so that a filtered table can be linked to.
const fields = (form) => [...form.querySelectorAll('[name]')];
const keyOf = (field) => (field.defaultChecked ? `no-${field.name}` : field.name);

function remember(form) {
  const address = new URL(location.href);
  address.search = new URLSearchParams(
    fields(form)
      .filter((field) =>
        field.type === 'checkbox' ? field.checked !== field.defaultChecked : field.value,
      )
      .map((field) => [keyOf(field), field.value]),
  );
  history.replaceState(null, '', address);
}

function recall(form) {
  const given = new URLSearchParams(location.search);
  for (const field of fields(form)) {
    const values = given.getAll(keyOf(field));
    if (field.type === 'checkbox') {
      field.checked = field.defaultChecked !== values.includes(field.value);
    } else {
      field.value = values[0] ?? '';
      if (field.selectedIndex < 0) {
        field.selectedIndex = 0;
      }
    }
  }
}

function start(form) {
  const matrix = readMatrix(document.querySelector('.matrix'));
  const update = () => {
    show(matrix, form);
    remember(form);
  };
  recall(form);
  show(matrix, form);
  form.hidden = false;
  form.addEventListener('input', update);
  form.addEventListener('reset', () => setTimeout(update));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    matrix.table.querySelector('tr[data-terms]:not([hidden]) a')?.focus();
  });
  document.addEventListener('keydown', (event) => {
    if (event.key === '/' && event.target !== form.elements.q) {
      event.preventDefault();
      form.elements.q.focus();
    }
  });
}

const filters = document.querySelector('.filters');
if (filters) {
  start(filters);
}
