import Papa from 'papaparse';

type Row = readonly string[];

export interface Table {
  /** Lines above the header, such as a title. */
  readonly caption: readonly string[];
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly columns: number;
  /** The first row with a quotation mark out of place, from 1. The header is 0. */
  readonly badRow?: number;
}

/** Of two that fit alike the earlier wins, since commas also stand in numbers. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 50;
const SAMPLE_LENGTH = 64_000;
const SLICE_MS = 8;

const filled = (row: Row): number => row.filter((cell) => cell.trim()).length;

/** The delimiter that splits most rows into one number of cells. Papa's own guess is misled by titles and decimal commas. */
function findDelimiter(text: string, usual: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const options = { delimiter, newline: '\n', preview: SAMPLE_ROWS } as const;
    const { data, errors } = Papa.parse<string[]>(text.slice(0, SAMPLE_LENGTH), options);
    const widths = data.filter(filled).map(({ length }) => length);
    const agreeing = widths.map((width) => (width > 1 ? widths.filter((other) => other === width).length : 0));
    const most = Math.max(0, ...agreeing);
    return (most * 2 > widths.length ? most : most / 2) - errors.length / 2;
  });
  const best = Math.max(...scores);
  return best >= 1 ? DELIMITERS[scores.indexOf(best)]! : usual;
}

/** Rows above the header fill at most half of the usual columns. A header may leave its first cell blank. */
function findHeader(rows: readonly Row[]): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = sample.map(filled).sort((a, b) => a - b)[Math.ceil((sample.length - 1) * 0.6)] ?? 0;
  const index = sample.findIndex((row) => filled(row) * 2 > width || (width > 1 && row[width - 1]?.trim()));
  return Math.max(0, index);
}

/** Reads delimited text a slice at a time. Cells stay as they were written: no number or date is interpreted. */
export async function parseTable(source: string, usualDelimiter = ','): Promise<Table> {
  const [declaration = '', declared] = /^"?sep=(.)"?[\r\n]+/i.exec(source) ?? [];
  let text = source.slice(declaration.length).replace(/\r\n?/g, '\n');
  const mark = declared ?? findDelimiter(text, usualDelimiter);
  // Typed by hand, a space may follow each delimiter, and would hide the quotation mark after it.
  const isSpaced = /[,;]/.test(mark) && !new RegExp(`${mark}(?! )`).test(text);
  const delimiter = isSpaced ? `${mark} ` : mark;
  const rows: Row[] = [];
  let columns = 0;
  let bad: number | undefined;
  while (text) {
    await new Promise((resolve) => setTimeout(resolve));
    const deadline = performance.now() + SLICE_MS;
    let read = text.length;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      fastMode: false,
      step({ data, errors, meta }, parser) {
        const width = data.findLastIndex((cell) => cell.trim()) + 1;
        if (errors.length) bad ??= rows.length;
        if (width) rows.push(data);
        columns = Math.max(columns, width);
        if (performance.now() < deadline || !meta.cursor) return;
        read = meta.cursor;
        parser.abort();
      },
    });
    text = text.slice(read);
  }
  const start = findHeader(rows);
  return {
    caption: rows.slice(0, start).map((row) => row.filter((cell) => cell.trim()).join(`${mark} `)),
    header: rows[start] ?? [],
    rows: rows.slice(start + 1),
    columns,
    badRow: bad === undefined ? undefined : Math.max(0, bad - start),
  };
}
