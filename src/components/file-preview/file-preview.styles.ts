import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';

export const styles = css`
  [part='header'] {
    gap: ${space(0.5)};
  }
  [part='header'] > .icon {
    margin-inline-end: ${space(2)};
    color: ${color.muted};
  }
  .title {
    display: grid;
    flex: 1;
    justify-items: start;
    min-inline-size: 0;
    font-size: ${font.small};
    line-height: 1.35;
  }
  .title > * {
    max-inline-size: 100%;
  }
  .facts {
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  /* The basis is its height where the element is given none. */
  [part='body'].scroller {
    display: flex;
    flex: 1 1 360px;
    flex-direction: column;
  }
`;
