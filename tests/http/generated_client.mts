// What an integrator would write against the types that openapi-typescript makes. It leaves out every optional field.
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

export async function night(baseUrl: string, token: string) {
  const client = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const path = { table: "T" };
  const { data: played } = await client.POST("/api/v1/tables/{table}/batches", {
    params: { path, header: { "Idempotency-Key": "1" } },
    body: {
      commands: [
        { type: "open_table", game: "monte_bank", cutter: "Lee", rules: { min_bet: 500 } },
        { type: "seat_player", player: "Ana", seat: 1 },
        { type: "seat_player", player: "Ben", seat: 2 },
        { type: "cut_for_bank", cards: { Ana: "Ah", Ben: "2h" } },
        { type: "fund_bank", amount: 10_000 },
        { type: "shuffle", player: "Ana" },
        { type: "cut", player: "Ben" },
        { type: "deal_layout", cards: ["2s", "5d", "Qh", "6c"] },
        { type: "place_bet", player: "Ben", kind: "circle", on: "2", stake: 500 },
        { type: "close_bets" },
        { type: "expose", card: "2h" },
      ],
    },
  });
  const { error: refusal } = await client.POST("/api/v1/tables/{table}/commands", {
    params: { path, header: { "Idempotency-Key": "2", "If-Match": played?.etag } },
    body: { type: "close_bets" },
  });
  const { data: proposed } = await client.POST("/api/v1/hands/{hand}/amendments", {
    params: { path: { hand: "T.1.1" } },
    body: { change: { cards: { "2h": "5h" } }, reason: "on camera" },
  });
  const { data: opened } = await client.POST("/api/v1/cases", { body: { claimant: "Ben", claim: "a deuce" } });
  const { data: found } = await client.GET("/api/v1/hands", { params: { query: path } });
  const paid = played?.events.flatMap((event) => (event.type === "bet_paid" ? [event.paid] : []));
  return [paid, refusal?.code, proposed?.difference.players.Ben, opened?.claimant, found?.rows[0].hand];
}
