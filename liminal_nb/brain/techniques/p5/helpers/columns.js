// Columns: the numbers of a table, an array or a list, scaled from 0 to 1. They are worked out once for each value.
const scaled = new WeakMap();
function columnsOf(rows) {
  if (!scaled.has(rows)) {
    const keys = rows.columns ?? (rows[0]?.length ? [...rows[0].keys()] : [null]);
    const columns = keys.slice(0, 64).map((key) => Array.from(rows, (row) => (key === null ? row : row[key])));
    scaled.set(rows, columns.flatMap((column, place) => {
      if (!column.some(Number.isFinite)) return [];
      const known = column.filter(Number.isFinite);
      const [low, high] = [Math.min, Math.max].map((pick) => known.reduce((a, b) => pick(a, b)));
      const levels = column.map((value) => (!Number.isFinite(value) ? NaN : high > low ? (value - low) / (high - low) : 0.5));
      const isAxis = keys.length > 1 && column.length > 2 && levels.every((level, i) => abs(level - i / (column.length - 1)) < 0.02);
      return [Object.assign(levels, { name: rows.columns?.[place] ?? "", low, high, isAxis })];
    }));
  }
  return scaled.get(rows);
}

// Without a column that only counts the rows, as dates do
function measuresOf(rows) {
  const measures = columnsOf(rows).filter((column) => !column.isAxis);
  return measures.length ? measures : columnsOf(rows);
}
