import type { JSX } from "preact";

const PATHS = {
  chat: "M12 4c5 0 9 3.3 9 7.5S17 19 12 19c-1 0-2-.1-2.9-.4L5 20.5l.8-3.5C4.1 15.6 3 13.7 3 11.5 3 7.3 7 4 12 4Z",
  shield: "M12 3l7.5 2.7v5.8c0 4.3-2.9 7.7-7.5 9.5-4.6-1.8-7.5-5.2-7.5-9.5V5.7ZM8.7 12l2.4 2.4 4.3-4.6",
  up: "M12 19V5M6 11l6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  question: "M8 8.5a4 4 0 1 1 6.2 3.3c-1.4.9-2.2 1.5-2.2 3.2M12 19.5v.1",
  erase: "M4 7h16M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10 11v5M14 11v5",
  edit: "m4 20 1-4.5L16 4.5 19.5 8l-11 11ZM13.5 7l3.5 3.5",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  page: "M6 3h8l5 5v13H6ZM14 3v5h5M9.5 13h6M9.5 17h6",
  zoom: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM16 16l4.5 4.5M8 11h6M11 8v6",
  retry: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  spark: "m12 3 2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2Z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: (event: { currentTarget: HTMLElement }) => void;
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon, label, pressed, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
