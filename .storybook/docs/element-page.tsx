import { AnchorMdx, Description, DocsContext, Title } from '@storybook/addon-docs/blocks';
import { useContext } from 'react';
import { apiOf } from '../manifest.js';
import { Api } from './api.js';
import { Code, Inline } from './blocks.js';
import { ControlsTable } from './controls-table.js';
import { Example } from './example.js';

/** The overview of one element: a live example, its other states, and its API. */
export function ElementPage() {
  const [first, ...others] = useContext(DocsContext).componentStories();
  const tag: string = first!.component;
  const { story = {} } = first!.parameters.docs;
  const jumpTo = (id: string) => () => document.getElementById(id)?.scrollIntoView();
  return (
    <>
      <Title />
      <p className="lead">
        <code>{`<${tag}>`}</code> <Inline>{apiOf(tag).description}</Inline>
      </p>
      <p className="jumps">
        <button onClick={jumpTo('controls')}>Controls</button>
        {others.length > 0 && <button onClick={jumpTo('states')}>States</button>}
        <button onClick={jumpTo('api')}>API</button>
      </p>
      <Description of={first!.moduleExport} />
      <Example key={first!.id} of={first!.moduleExport} open />
      <h2 id="controls">Controls</h2>
      {story.inline !== false ? (
        <ControlsTable key={first!.id} of={first!.moduleExport} />
      ) : (
        <p>
          This example has a window of its own. <AnchorMdx href={`?path=/story/${first!.id}`}>Open it</AnchorMdx> to use
          the controls and the toolbar.
        </p>
      )}
      {others.length > 0 && <h2 id="states">States</h2>}
      {others.map(({ id, name, moduleExport }) => (
        <section key={id}>
          <h3>{name}</h3>
          <Description of={moduleExport} />
          <Example of={moduleExport} />
        </section>
      ))}
      <h2 id="api">API</h2>
      <Api tag={tag} />
      <h3>With a bundler</h3>
      <Code language="js">{`import 'agent-chat-elements/define/${tag.replace('agent-', '')}';`}</Code>
    </>
  );
}
