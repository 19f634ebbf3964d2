import { css } from 'lit';

/** The browser draws MathML with a font of the system. These rules fill in what Temml leaves to a style sheet. */
export const styles = css`
  .math {
    display: inline-block;
    max-inline-size: 100%;
    overflow: clip visible;
    direction: ltr;
  }
  .math.display {
    display: block;
    padding-block: 0.25em;
    overflow: auto hidden;
  }
  math {
    font-family: 'Cambria Math', 'STIX Two Math', 'Noto Sans Math', 'Latin Modern Math', math;
    font-size: 1.1em;
    overflow-wrap: normal;
  }
  .tml-left {
    text-align: -webkit-left;
  }
  .tml-right {
    text-align: -webkit-right;
  }
  .tml-overline {
    padding-block-start: 0.1em;
    border-block-start: 0.065em solid;
  }
  .tml-underline {
    padding-block-end: 0.1em;
    border-block-end: 0.065em solid;
  }
  .tml-fbox {
    padding: 0.25em;
    border: 1px solid;
  }
  .tml-cancel {
    text-decoration: line-through;
  }
`;
