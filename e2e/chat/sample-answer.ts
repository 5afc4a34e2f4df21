/** One of everything that Markdown can hold. */
export const SAMPLE_ANSWER = `## Where the time goes

Most of it is spent **waiting for the database**, in \`loadOrders\`. See [the manual](https://example.com/manual).

| Step | Median | 95th percentile | Share of requests | Owner |
|---|--:|--:|--:|---|
| Parse the request | 0.4 ms | 1.1 ms | 100% | gateway |
| Load the orders | 38 ms | 212 ms | 64% | storefront_checkout_service |

1. Add an index on the customer.
2. Fetch the rows together:
   - one query a page
   - *not* one a row

\`\`\`ts
// One round trip in place of fifty.
export async function loadOrders(ids: string[], limit = 50): Promise<Order[]> {
  return db.selectFrom("orders").where("customer_id", "in", ids).limit(limit).execute();
}
\`\`\`

> Measure again afterwards.

- [x] Find the cause
- [ ] Ship the fix`;
