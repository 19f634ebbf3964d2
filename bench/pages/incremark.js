import { IncremarkContent } from '@incremark/react';
import '@incremark/theme/styles.css';
import { createElement } from 'react';
import { enterReact } from './react.js';

const incremarkOptions = { gfm: true };

enterReact((content, streaming) =>
  createElement(IncremarkContent, { content, isFinished: !streaming, incremarkOptions }),
);
