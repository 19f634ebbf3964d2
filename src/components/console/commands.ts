import {
  ArrowLeftRight,
  ChevronRight,
  Download,
  Eraser,
  FileJson,
  FoldVertical,
  MessageSquare,
  RefreshCw,
  Snail,
  SquarePen,
  Upload,
} from 'lucide';
import { consoleStrings } from '../../i18n/en/console.js';
import { isBusy } from '../../model/selectors/runs.js';
import type { Option } from '../base/option-list.js';
import { pickImport, saveExport } from '../base/save-export.js';
import type { AgentConsole } from './console.js';
import { titleOf } from './header.js';
import { TABS, type Tab } from './layout.js';
import { TAB_ICONS } from './tabs.js';

export interface Command extends Option {
  readonly keywords?: string;
  readonly run?: () => unknown;
}

/** What commands ask of the console. */
export interface Workspace {
  show(tab: Tab): void;
  openSession(id?: string): void;
  confirmClear(): void;
}

/** The palette itself answers this command, by listing the sessions. */
export const SWITCH_SESSION = 'switch-session';

function sessionCommands(host: AgentConsole, workspace: Workspace): Command[] {
  const { agent } = host;
  const strings = host.localize(consoleStrings);
  const session = agent.state.current.get();
  const isUsed = session.messages.ids.length > 0;
  const importSession = () => {
    // Where a refusal is shown.
    workspace.show('conversation');
    return pickImport(host);
  };
  const commands: (Command | false)[] = [
    { id: 'new-session', label: strings.commandNew, icon: SquarePen, run: () => workspace.openSession() },
    { id: SWITCH_SESSION, label: strings.commandSwitch, icon: ArrowLeftRight },
    { id: 'refresh', label: strings.commandRefresh, icon: RefreshCw, run: () => agent.refresh() },
    isUsed &&
      agent.can('compact') &&
      !isBusy(agent.state, session) && {
        id: 'compact',
        label: strings.commandCompact,
        icon: FoldVertical,
        run: () => agent.compact(),
      },
    isUsed && {
      id: 'export-markdown',
      label: strings.commandExportMarkdown,
      icon: Download,
      run: () => saveExport(host, { format: 'markdown' }),
    },
    isUsed && {
      id: 'export-json',
      label: strings.commandExportJson,
      icon: FileJson,
      run: () => saveExport(host, { format: 'json' }),
    },
    { id: 'import', label: strings.commandImport, icon: Upload, run: importSession },
    isUsed &&
      (session.isNew || agent.can('deleteSession') || !agent.can('loadSession')) && {
        id: 'clear',
        label: strings.commandClear,
        icon: Eraser,
        run: () => workspace.confirmClear(),
      },
  ];
  return commands.flatMap((command) => (command ? { ...command, group: strings.paletteSessionGroup } : []));
}

function viewCommands(host: AgentConsole, workspace: Workspace): Command[] {
  const { preferences } = host.agent.state;
  const strings = host.localize(consoleStrings);
  const still = !!preferences.get('still');
  return [
    ...TABS.map((tab) => ({
      id: tab,
      label: strings.commandShow(strings[`${tab}Tab`]),
      icon: TAB_ICONS[tab],
      run: () => workspace.show(tab),
    })),
    {
      id: 'reduce-motion',
      label: strings.commandStill,
      hint: still ? strings.commandOn : strings.commandOff,
      icon: Snail,
      run: () => preferences.set('still', !still),
    },
  ].map((command) => ({ ...command, group: strings.paletteViewGroup }));
}

/** The commands that can run now: ours, then the host's. */
export function listCommands(host: AgentConsole, workspace: Workspace): Command[] {
  const group = host.localize(consoleStrings).paletteHostGroup;
  const hosts = (host.commands ?? []).map(({ id, label, keywords, run }) => ({
    id,
    label,
    keywords,
    group,
    icon: ChevronRight,
    run: () => run?.(host.controller),
  }));
  const ours = [...sessionCommands(host, workspace), ...viewCommands(host, workspace)];
  return [...ours.filter(({ id }) => !hosts.some((command) => command.id === id)), ...hosts];
}

/** A command for each session, newest first. */
export function listSessions(host: AgentConsole, workspace: Workspace): Command[] {
  const { agent } = host;
  const group = host.localize(consoleStrings).consoleSessions;
  return agent.sessions().map(({ id }) => ({
    id: `session:${id}`,
    label: titleOf(host, agent.state.session(id)),
    group,
    icon: MessageSquare,
    run: () => workspace.openSession(id),
  }));
}
