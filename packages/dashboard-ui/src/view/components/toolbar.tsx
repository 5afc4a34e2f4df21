import { ChevronsUpDown, Download, Maximize2, Minimize2, RefreshCw } from "lucide";
import type { JSX } from "preact";
import { type Dashboard, RANGES } from "../../data/index.ts";
import type { HostActions } from "../session/host-actions.ts";
import type { Session } from "../session/session.ts";
import { useText } from "../text/create-text.ts";
import { Icon, IconButton } from "./icon.tsx";

interface ControlProps {
  dashboard: Dashboard;
  session: Session;
}

interface ToolbarProps extends ControlProps {
  host: HostActions;
  onDownload?(): void;
}

export function Toolbar({ dashboard, session, host, onDownload }: ToolbarProps): JSX.Element {
  const text = useText();
  const { pending, live } = session.state;
  return (
    <header class="toolbar">
      <div class="title">
        <h1 class="clip">{dashboard.title}</h1>
        {host.canCallTools && <TopicSwitcher dashboard={dashboard} session={session} />}
      </div>
      {host.canCallTools && <RangePicker dashboard={dashboard} session={session} />}
      <div class="actions">
        {host.canCallTools && (
          <>
            <button
              type="button"
              role="switch"
              class="button live"
              aria-checked={live}
              title={text.liveHint}
              onClick={() => session.setLive(!live)}
            >
              {text.live}
            </button>
            <button
              type="button"
              class={pending ? "button refresh busy" : "button refresh"}
              onClick={() => session.load()}
            >
              <Icon shape={RefreshCw} />
              <span>{text.refresh}</span>
            </button>
          </>
        )}
        {onDownload && <IconButton shape={Download} label={text.download} onClick={onDownload} />}
        {host.toggleFullscreen && (
          <IconButton
            shape={host.isFullscreen ? Minimize2 : Maximize2}
            label={host.isFullscreen ? text.leaveFullscreen : text.enterFullscreen}
            onClick={host.toggleFullscreen}
          />
        )}
      </div>
    </header>
  );
}

/** A native menu laid over the heading. The model's own query stays in it to come back to. */
function TopicSwitcher({ dashboard, session }: ControlProps): JSX.Element {
  const { subject } = session.state.pending ?? dashboard;
  const { query } = session;
  return (
    <>
      <Icon shape={ChevronsUpDown} />
      <select
        aria-label={useText().topic}
        value={"topic" in subject ? subject.topic : ""}
        onChange={({ currentTarget: { value } }) =>
          session.load({ subject: query && !value ? query : { topic: value } })
        }
      >
        {query && <option value="">{query.title ?? query.query}</option>}
        {dashboard.topics.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </>
  );
}

function RangePicker({ dashboard, session }: ControlProps): JSX.Element {
  const text = useText();
  const chosen = session.state.pending?.range ?? dashboard.range;
  return (
    <div class="ranges" role="radiogroup" aria-label={text.range}>
      {RANGES.map((range) => (
        <label key={range}>
          <input
            type="radio"
            name="range"
            checked={range === chosen}
            onChange={() => session.load({ range })}
          />
          {text.ranges[range]}
        </label>
      ))}
    </div>
  );
}
