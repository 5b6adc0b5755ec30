export const INK = '#2c2419';
export const CREAM = '#fdf7e6';
export const DANGER = '#c22f1d';
export const HIGHLIGHT = '#ffd54a';

export const LABEL_FONT = 'Alegreya, Georgia, serif';
export const FIGURE_FONT = 'system-ui, sans-serif';

/** The colours of the chart itself. All are `#rrggbb`, so that an opacity can be put on the end. */
export interface Chart {
  /** What the sheet lies on. */
  readonly table: string;
  readonly paper: string;
  /** The lines printed on the paper. */
  readonly ruling: string;
  /** Washed over what is remembered and not in sight. */
  readonly fog: string;
  readonly sea: string;
  /** From the deep water in to the shore. */
  readonly shallows: readonly [string, string, string];
  readonly plains: string;
  readonly forest: string;
  readonly hills: string;
  readonly mountains: string;
}

export const DAY: Chart = {
  table: '#31434d',
  paper: '#e9dbb8',
  ruling: '#7d6436',
  fog: '#cbbb96',
  sea: '#6aa9bd',
  shallows: ['#7fb8c5', '#98c9cd', '#bfdfd7'],
  plains: '#c5d087',
  forest: '#9dba70',
  hills: '#d2c683',
  mountains: '#bab28e',
};

export const NIGHT: Chart = {
  table: '#0e151a',
  paper: '#27323a',
  ruling: '#c9b888',
  fog: '#202a33',
  sea: '#2f6580',
  shallows: ['#3a758c', '#4c8a99', '#6ea5a8'],
  plains: '#97a86a',
  forest: '#759458',
  hills: '#a79f68',
  mountains: '#918d74',
};
