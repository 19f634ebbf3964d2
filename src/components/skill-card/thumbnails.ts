import type { AgentController } from '../../controllers/agent-controller.js';
import { readDataUrl } from '../../controllers/file-content.js';
import type { FileInfo } from '../../model/parts.js';
import { Cell } from '../../model/reactive.js';
import type { Artifact } from '../../model/workspace.js';
import { kindOf } from '../file-preview/file-type.js';
import { previewLimit } from '../file-preview/file-content.js';

const pictures = new WeakMap<Artifact, Cell<FileInfo>>();

async function load(agent: AgentController, artifact: Artifact, picture: Cell<FileInfo>): Promise<void> {
  const blob = await agent.readArtifact(artifact.id);
  if (blob) picture.set({ ...picture.get(), url: await readDataUrl(blob) });
}

/** The images among a call's artifacts. Each is a file card until its content has come, or if it is too large. */
export function thumbnails(agent: AgentController, artifacts: readonly Artifact[]): FileInfo[] {
  return artifacts
    .filter((artifact) => kindOf(artifact) === 'image')
    .map((artifact) => {
      if (!pictures.has(artifact)) {
        const { url, size = 0, mediaType } = artifact;
        const picture = new Cell<FileInfo>({
          ...artifact,
          mediaType: mediaType?.startsWith('image/') ? mediaType : 'image/*',
        });
        pictures.set(artifact, picture);
        if (!url && size <= previewLimit(agent) && agent.can('readArtifact')) void load(agent, artifact, picture);
      }
      return pictures.get(artifact)!.get();
    });
}
