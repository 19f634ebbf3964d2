import type { PreviewName } from '../../controllers/previews.js';
import type { AgentController } from '../../controllers/agent-controller.js';
import { draftFiles } from '../../controllers/prompt-extras.js';
import type { FileInfo, Part } from '../../model/parts.js';
import type { AgentMessage } from '../message/message.js';
import type { AgentAttachment } from './attachment.js';
import { copyPicture, drawPicture } from './picture.js';

const PREVIEW_SIDE_PX = 1024;

const previews = () => import('../../controllers/previews.js');
export const embedded = (file: FileInfo | undefined) => (/^data:/i.test(file?.url ?? '') ? file!.url : undefined);
const imagesIn = (parts: readonly Part[] = []): FileInfo[] =>
  parts.filter((part) => part.type === 'file').filter(isImage);

export const isImage = ({ mediaType, url = '' }: FileInfo): boolean =>
  mediaType?.startsWith('image/') ?? url.startsWith('data:image/');

/** An image of a prompt: its name in the cache, and its content if this page sent it. */
export interface Origin {
  readonly name: PreviewName;
  readonly sent?: Blob | string;
}

/** Images go by their place in the prompt, since a backend may give them other ids and names. */
export function originOf(host: AgentAttachment, file: FileInfo): Origin | undefined {
  const { message } = ((host.getRootNode() as ShadowRoot).host ?? {}) as Partial<AgentMessage>;
  const session = host.sessionState;
  if (!session || message?.info.get().role !== 'user') return undefined;
  const index = imagesIn(message.parts.values()).indexOf(file);
  if (index < 0) return undefined;
  const sent = imagesIn(message.sent)[index];
  return {
    name: [session.id, message.info.get().id, index],
    sent: sent && (embedded(sent) ?? draftFiles.get(session)?.pictureOf(sent)),
  };
}

/** Caches the picture of an image that this page sent to a backend, whose history may not give it back. */
export async function cachePicture(
  agent: AgentController,
  name: PreviewName,
  picture: HTMLCanvasElement,
  connection: AbortSignal,
): Promise<void> {
  const { findPreview, keepPreview } = await previews();
  // Another user may have signed in since the picture was asked for.
  if ((await findPreview(agent.state, name)) || connection.aborted) return;
  agent.state.sessions.get(name[0])?.memory.set('has-previews', true);
  await keepPreview(agent.state, name, copyPicture(picture, PREVIEW_SIDE_PX).toDataURL('image/webp', 0.8));
}

/** An image's picture: from the file itself, what this page sent, the cache or the host. It rejects for a bad one. */
export async function findPicture(
  agent: AgentController | undefined,
  file: FileInfo,
  origin: Origin | undefined,
): Promise<HTMLCanvasElement | undefined> {
  const cached = () =>
    agent &&
    origin &&
    previews()
      .then(({ findPreview }) => findPreview(agent.state, origin.name))
      .catch(() => undefined);
  const image =
    embedded(file) ?? origin?.sent ?? (await cached()) ?? (await agent?.state.settings.get().loadThumbnail?.(file));
  return image ? drawPicture(image) : undefined;
}
