"""What the speed of recording is compared with: a FastAPI route that does one INSERT, and nothing else."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI, Request
from psycopg_pool import AsyncConnectionPool

from cutbook.ops.stores.postgres_connections import POOL_SIZE


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with AsyncConnectionPool(os.environ["CUTBOOK_DB"], min_size=POOL_SIZE, kwargs={"autocommit": True}) as pool:
        async with pool.connection() as connection:
            await connection.execute("CREATE TABLE commands (id BIGSERIAL PRIMARY KEY, name TEXT, body BYTEA)")
        app.state.pool = pool
        yield


app = FastAPI(lifespan=lifespan)


@app.post("/api/v1/tables/{table}/commands")
async def insert(table: str, request: Request) -> dict[str, bool]:
    body = await request.body()
    async with app.state.pool.connection() as connection:
        await connection.execute("INSERT INTO commands (name, body) VALUES (%s, %s)", [table, body])
    return {"stored": True}


@app.get("/healthz")
async def alive() -> dict[str, bool]:
    return {"alive": True}


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[-1]), log_level="warning", access_log=False)
