import type { JSX } from 'preact';

export function TableHead({ headings }: { headings: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {headings.map((heading) =>
          heading === '' ? (
            <td key="" />
          ) : (
            <th key={heading} scope="col">
              {heading}
            </th>
          ),
        )}
      </tr>
    </thead>
  );
}
