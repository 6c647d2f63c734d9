--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: cutbook_refuse(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.cutbook_refuse() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'Cutbook never changes or removes what it has recorded'; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: appearances_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.appearances_v1 (
    "position" bigint NOT NULL,
    origin bigint NOT NULL,
    at bigint NOT NULL,
    player text COLLATE pg_catalog."C",
    spelling text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    table_name text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    detail text COLLATE pg_catalog."C",
    sign bigint NOT NULL,
    staked bigint NOT NULL,
    gained bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: bet_figures_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bet_figures_v1 (
    "position" bigint NOT NULL,
    at bigint NOT NULL,
    hand text COLLATE pg_catalog."C",
    player text COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    staked bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: cases_v3; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cases_v3 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    case_name text COLLATE pg_catalog."C",
    status text COLLATE pg_catalog."C",
    entered_by text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    number bigint NOT NULL,
    signed bigint NOT NULL,
    note text NOT NULL
);


--
-- Name: closes_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.closes_v1 (
    "position" bigint NOT NULL,
    through text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: counts_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counts_v1 (
    "position" bigint NOT NULL,
    origin bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    tenure text COLLATE pg_catalog."C",
    cutter text COLLATE pg_catalog."C",
    of_what text COLLATE pg_catalog."C",
    expected bigint NOT NULL,
    counted bigint NOT NULL,
    variance bigint NOT NULL,
    entered_by text COLLATE pg_catalog."C",
    second text COLLATE pg_catalog."C",
    sign bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: debts_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.debts_v1 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    table_name text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    banker text COLLATE pg_catalog."C",
    player text COLLATE pg_catalog."C",
    gap bigint NOT NULL,
    settled bigint NOT NULL,
    written_off bigint NOT NULL,
    paid_for_player bigint NOT NULL,
    paid_for_banker bigint NOT NULL,
    bet text COLLATE pg_catalog."C",
    mispaid bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: drop_steps_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.drop_steps_v1 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    drop_name text COLLATE pg_catalog."C",
    table_name text COLLATE pg_catalog."C",
    own_day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    pulled bigint NOT NULL,
    since bigint,
    counted bigint,
    tolerance bigint,
    signed_for bigint,
    unfinished bigint NOT NULL,
    cash_booked bigint NOT NULL,
    variance_booked bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: entries_v2; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries_v2 (
    "position" bigint NOT NULL,
    at bigint NOT NULL,
    shift text COLLATE pg_catalog."C",
    entered_by text COLLATE pg_catalog."C",
    second text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    table_name text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    originator_id text NOT NULL COLLATE pg_catalog."C",
    originator_version bigint NOT NULL,
    topic text NOT NULL,
    state bytea NOT NULL,
    notification_id bigint NOT NULL,
    idempotency_key text COLLATE pg_catalog."C"
);


--
-- Name: exceptions_v6; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.exceptions_v6 (
    "position" bigint NOT NULL,
    origin bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    recorded bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    entered_by text COLLATE pg_catalog."C",
    second text COLLATE pg_catalog."C",
    for_day text COLLATE pg_catalog."C",
    sign bigint NOT NULL,
    kind text COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    cause text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    words text COLLATE pg_catalog."C",
    bet text COLLATE pg_catalog."C",
    player text COLLATE pg_catalog."C",
    due bigint NOT NULL,
    actual bigint NOT NULL,
    cut bigint,
    other_time bigint,
    old_timezone text COLLATE pg_catalog."C",
    old_day_starts text COLLATE pg_catalog."C",
    timezone text COLLATE pg_catalog."C",
    day_starts text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: hands_v4; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.hands_v4 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    game text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    banker text COLLATE pg_catalog."C",
    cutter text COLLATE pg_catalog."C",
    version bigint NOT NULL,
    sign bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: house_cash_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.house_cash_v1 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    for_day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    place text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    undoes text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    entered_by text COLLATE pg_catalog."C",
    tenure text COLLATE pg_catalog."C",
    cutter text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: passwords; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passwords (
    digest text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.passwords ALTER COLUMN hash SET STATISTICS 0;


--
-- Name: postings_v7; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.postings_v7 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    debit text COLLATE pg_catalog."C",
    credit text COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    player text COLLATE pg_catalog."C",
    bet text COLLATE pg_catalog."C",
    banker text COLLATE pg_catalog."C",
    voids text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: proposals_v2; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.proposals_v2 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    hand text COLLATE pg_catalog."C",
    number bigint NOT NULL,
    pending bigint NOT NULL,
    entered_by text COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: register; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.register (
    "position" bigint NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    salt text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    card text NOT NULL COLLATE pg_catalog."C",
    notes text NOT NULL COLLATE pg_catalog."C",
    words text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.register ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY public.register ALTER COLUMN name SET STATISTICS 0;
ALTER TABLE ONLY public.register ALTER COLUMN card SET STATISTICS 0;
ALTER TABLE ONLY public.register ALTER COLUMN notes SET STATISTICS 0;
ALTER TABLE ONLY public.register ALTER COLUMN words SET STATISTICS 0;


--
-- Name: results_v2; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results_v2 (
    "position" bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    game text COLLATE pg_catalog."C",
    rules_version bigint NOT NULL,
    banker text COLLATE pg_catalog."C",
    cutter text COLLATE pg_catalog."C",
    play text COLLATE pg_catalog."C",
    sign bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: sessions_v3; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions_v3 (
    "position" bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    session bigint NOT NULL,
    kind text COLLATE pg_catalog."C",
    day text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    via text COLLATE pg_catalog."C",
    entered_by text COLLATE pg_catalog."C",
    second text COLLATE pg_catalog."C",
    detail text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: snapshots_v3; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.snapshots_v3 (
    stream text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    digest text COLLATE pg_catalog."C",
    state text COLLATE pg_catalog."C"
);


--
-- Name: store_format; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.store_format (
    version integer NOT NULL
);


--
-- Name: subtotals_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subtotals_v1 (
    "position" bigint NOT NULL,
    span bigint NOT NULL,
    first_day text COLLATE pg_catalog."C",
    last_day text COLLATE pg_catalog."C",
    account text COLLATE pg_catalog."C",
    owner text COLLATE pg_catalog."C",
    gained bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: tenure_movements_v4; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tenure_movements_v4 (
    "position" bigint NOT NULL,
    origin bigint NOT NULL,
    day text COLLATE pg_catalog."C",
    shift text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    table_name text COLLATE pg_catalog."C",
    game text COLLATE pg_catalog."C",
    hand text COLLATE pg_catalog."C",
    tenure text COLLATE pg_catalog."C",
    banker text COLLATE pg_catalog."C",
    cutter text COLLATE pg_catalog."C",
    for_day text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    detail text COLLATE pg_catalog."C",
    sign bigint NOT NULL,
    hands bigint NOT NULL,
    staked bigint NOT NULL,
    cut bigint NOT NULL,
    expected bigint NOT NULL,
    house_share bigint NOT NULL,
    banker_share bigint NOT NULL,
    fees bigint NOT NULL,
    funded bigint NOT NULL,
    returned bigint NOT NULL,
    n bigint NOT NULL
);


--
-- Name: tracking; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tracking (
    application_name text NOT NULL,
    notification_id bigint
);


--
-- Name: tree_v2; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tree_v2 (
    "position" bigint NOT NULL,
    digest text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Name: verifications_v1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.verifications_v1 (
    state text COLLATE pg_catalog."C",
    n bigint NOT NULL
);


--
-- Data for Name: appearances_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.appearances_v1 VALUES (17, 17, 1773145800000000, 'Ana', 'ana', 'seated', 'M1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (18, 18, 1773145800000000, 'Ben', 'ben', 'seated', 'M1', NULL, '2', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (19, 19, 1773145800000000, 'Cho', 'cho', 'seated', 'M1', NULL, '3', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (20, 20, 1773145800000000, 'p_61f1196b3779c68b', NULL, 'seated', 'M1', NULL, '4', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (21, 21, 1773145800000000, 'Dev', 'dev', 'seated', 'M1', NULL, '5', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (39, 33, 1773145920000000, 'Ana', 'ana', 'banked', 'M1', 'M1.1.1', 'completed', 1, 5500, -4500, 0);
INSERT INTO public.appearances_v1 VALUES (49, 47, 1773146040000000, 'Ana', 'ana', 'banked', 'M1', 'M1.1.2', 'completed', 1, 1000, 1000, 0);
INSERT INTO public.appearances_v1 VALUES (51, 47, 1773146040000000, 'Ana', 'ana', 'banked', 'M1', 'M1.1.2', 'completed', -1, 1000, 1000, 0);
INSERT INTO public.appearances_v1 VALUES (57, 55, 1773146160000000, 'Ana', 'ana', 'banked', 'M1', 'M1.1.2', 'completed', 1, 1000, -1000, 0);
INSERT INTO public.appearances_v1 VALUES (71, 68, 1773146280000000, 'Ana', 'ana', 'banked', 'M1', 'M1.1.3', 'completed', 1, 3000, -3000, 0);
INSERT INTO public.appearances_v1 VALUES (80, 79, 1773146400000000, 'Ana', 'ana', 'banked', 'M1', 'M1.1.4', 'void', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (89, 89, 1773148080000000, 'Dev', 'dev', 'left', 'M1', NULL, '5', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (91, 90, 1773148080000000, 'Ana', 'ana', 'left', 'M1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (91, 90, 1773148080000000, 'Ben', 'ben', 'left', 'M1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (91, 90, 1773148080000000, 'Cho', 'cho', 'left', 'M1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (91, 90, 1773148080000000, 'p_61f1196b3779c68b', NULL, 'left', 'M1', NULL, '4', 1, 0, 0, 3);
INSERT INTO public.appearances_v1 VALUES (93, 93, 1773150000000000, 'Ana', 'ana', 'seated', 'B1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (94, 94, 1773150000000000, 'Ben', 'ben', 'seated', 'B1', NULL, '2', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (95, 95, 1773150000000000, 'Cho', 'cho', 'seated', 'B1', NULL, '3', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (109, 107, 1773150000000000, 'Ana', 'ana', 'banked', 'B1', 'B1.1.1', 'completed', 1, 500, -500, 0);
INSERT INTO public.appearances_v1 VALUES (112, 111, 1773150000000000, 'Ana', 'ana', 'left', 'B1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (112, 111, 1773150000000000, 'Ben', 'ben', 'left', 'B1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (112, 111, 1773150000000000, 'Cho', 'cho', 'left', 'B1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (115, 115, 1773150000000000, 'Ana', 'ana', 'seated', 'A1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (115, 115, 1773150000000000, 'Ben', 'ben', 'seated', 'A1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (115, 115, 1773150000000000, 'Cho', 'cho', 'seated', 'A1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (126, 124, 1773150000000000, 'Ana', 'ana', 'banked', 'A1', 'A1.1.1', 'completed', 1, 500, 500, 0);
INSERT INTO public.appearances_v1 VALUES (128, 127, 1773150000000000, 'Ana', 'ana', 'left', 'A1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (128, 127, 1773150000000000, 'Ben', 'ben', 'left', 'A1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (128, 127, 1773150000000000, 'Cho', 'cho', 'left', 'A1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (153, 153, 1773155400000000, 'Ben', 'ben', 'claimed', '', NULL, 'C1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (164, 164, 1773155400000000, 'Cho', 'cho', 'claimed', '', 'B1.1.1', 'C2', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (187, 187, 1773158402000000, 'Ana', 'ana', 'seated', 'M1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (187, 187, 1773158402000000, 'Ben', 'ben', 'seated', 'M1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (187, 187, 1773158402000000, 'Cho', 'cho', 'seated', 'M1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (187, 187, 1773158402000000, 'p_61f1196b3779c68b', NULL, 'seated', 'M1', NULL, '4', 1, 0, 0, 3);
INSERT INTO public.appearances_v1 VALUES (198, 195, 1773158402000000, 'Ben', 'ben', 'banked', 'M1', 'M1.1.5', 'completed', 1, 1000, -1000, 0);
INSERT INTO public.appearances_v1 VALUES (202, 200, 1773158402000000, 'Ana', 'ana', 'left', 'M1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (202, 200, 1773158402000000, 'Ben', 'ben', 'left', 'M1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (202, 200, 1773158402000000, 'Cho', 'cho', 'left', 'M1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (202, 200, 1773158402000000, 'p_61f1196b3779c68b', NULL, 'left', 'M1', NULL, '4', 1, 0, 0, 3);
INSERT INTO public.appearances_v1 VALUES (204, 204, 1773247202000000, 'Ana', 'ana', 'seated', 'P1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (205, 205, 1773247202000000, 'Ben', 'ben', 'seated', 'P1', NULL, '2', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (206, 206, 1773247202000000, 'Cho', 'cho', 'seated', 'P1', NULL, '3', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (207, 207, 1773247202000000, 'Dev', 'dev', 'seated', 'P1', NULL, '4', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (214, 214, 1768539600000000, 'Ana', 'ana', 'seated', 'P1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (215, 215, 1768539600000000, 'José', 'josé', 'seated', 'P1', NULL, '2', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (216, 216, 1768539600000000, 'Cho', 'cho', 'seated', 'P1', NULL, '3', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (237, 235, 1768539900000000, 'Ana', 'ana', 'banked', 'P1', 'P1.2.1', 'completed', 1, 7500, -4500, 0);
INSERT INTO public.appearances_v1 VALUES (240, 238, 1768540200000000, 'Ana', 'ana', 'left', 'P1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (240, 238, 1768540200000000, 'José', 'josé', 'left', 'P1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (240, 238, 1768540200000000, 'Cho', 'cho', 'left', 'P1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (244, 244, 1768539600000000, 'Ana', 'ana', 'seated', 'P1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (245, 245, 1768539600000000, 'José', 'josé', 'seated', 'P1', NULL, '2', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (246, 246, 1768539600000000, 'Cho', 'cho', 'seated', 'P1', NULL, '3', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (267, 265, 1768539900000000, 'Ana', 'ana', 'banked', 'P1', 'P1.3.1', 'completed', 1, 8000, -5000, 0);
INSERT INTO public.appearances_v1 VALUES (270, 268, 1768540200000000, 'Ana', 'ana', 'left', 'P1', NULL, '1', 1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (270, 268, 1768540200000000, 'José', 'josé', 'left', 'P1', NULL, '2', 1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (270, 268, 1768540200000000, 'Cho', 'cho', 'left', 'P1', NULL, '3', 1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (271, 214, 1773247202000000, 'Ana', 'ana', 'seated', 'P1', NULL, '1', -1, 0, 0, 0);
INSERT INTO public.appearances_v1 VALUES (271, 215, 1773247202000000, 'José', 'josé', 'seated', 'P1', NULL, '2', -1, 0, 0, 1);
INSERT INTO public.appearances_v1 VALUES (271, 216, 1773247202000000, 'Cho', 'cho', 'seated', 'P1', NULL, '3', -1, 0, 0, 2);
INSERT INTO public.appearances_v1 VALUES (271, 235, 1773247202000000, 'Ana', 'ana', 'banked', 'P1', 'P1.2.1', 'completed', -1, 7500, -4500, 3);
INSERT INTO public.appearances_v1 VALUES (271, 238, 1773247202000000, 'Ana', 'ana', 'left', 'P1', NULL, '1', -1, 0, 0, 4);
INSERT INTO public.appearances_v1 VALUES (271, 238, 1773247202000000, 'José', 'josé', 'left', 'P1', NULL, '2', -1, 0, 0, 5);
INSERT INTO public.appearances_v1 VALUES (271, 238, 1773247202000000, 'Cho', 'cho', 'left', 'P1', NULL, '3', -1, 0, 0, 6);


--
-- Data for Name: bet_figures_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bet_figures_v1 VALUES (29, 1773145920000000, 'M1.1.1', 'Ben', 4000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (30, 1773145920000000, 'M1.1.1', 'Cho', 1000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (31, 1773145920000000, 'M1.1.1', 'p_61f1196b3779c68b', 500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (36, 1773145920000000, 'M1.1.1', 'Ben', 1000, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (36, 1773145920000000, 'M1.1.1', 'Ben', 3000, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (37, 1773145920000000, 'M1.1.1', 'p_61f1196b3779c68b', 1500, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (38, 1773145920000000, 'M1.1.1', 'p_61f1196b3779c68b', 375, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (38, 1773145920000000, 'M1.1.1', 'p_61f1196b3779c68b', 1125, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (45, 1773146040000000, 'M1.1.2', 'Ben', 1000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (59, 1773146160000000, 'M1.1.2', 'Ben', 500, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (59, 1773146160000000, 'M1.1.2', 'Ben', 1500, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (64, 1773146280000000, 'M1.1.3', 'Ben', 1000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (65, 1773146280000000, 'M1.1.3', 'Dev', 2000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (77, 1773146400000000, 'M1.1.4', 'Ben', 500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (104, 1773150000000000, 'B1.1.1', 'Ben', 500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (120, 1773150000000000, 'A1.1.1', 'Ben', 500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (148, 1773146280000000, 'M1.1.3', 'Dev', 500, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (148, 1773146280000000, 'M1.1.3', 'Dev', 2500, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (150, 1773146280000000, 'M1.1.3', 'Ben', 1000, -1, 0);
INSERT INTO public.bet_figures_v1 VALUES (150, 1773146280000000, 'M1.1.3', 'Ben', 2000, 1, 1);
INSERT INTO public.bet_figures_v1 VALUES (161, 1773145920000000, 'M1.1.1', 'Ben', 4000, -1, 0);
INSERT INTO public.bet_figures_v1 VALUES (161, 1773145920000000, 'M1.1.1', 'Ben', 5000, 1, 1);
INSERT INTO public.bet_figures_v1 VALUES (161, 1773145920000000, 'M1.1.1', 'Ben', 1250, 0, 2);
INSERT INTO public.bet_figures_v1 VALUES (161, 1773145920000000, 'M1.1.1', 'Ben', 3750, 0, 3);
INSERT INTO public.bet_figures_v1 VALUES (193, 1773158402000000, 'M1.1.5', 'Cho', 1000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (197, 1773158402000000, 'M1.1.5', 'Cho', 250, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (197, 1773158402000000, 'M1.1.5', 'Cho', 750, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (224, 1768539900000000, 'P1.2.1', 'José', 4000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (225, 1768539900000000, 'P1.2.1', 'Cho', 1000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (226, 1768539900000000, 'P1.2.1', 'Cho', 2500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (226, 1768539900000000, 'P1.2.1', 'Cho', 500, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (226, 1768539900000000, 'P1.2.1', 'Cho', 2000, 0, 2);
INSERT INTO public.bet_figures_v1 VALUES (231, 1768539900000000, 'P1.2.1', 'José', 1000, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (231, 1768539900000000, 'P1.2.1', 'José', 3000, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (233, 1768539900000000, 'P1.2.1', 'Cho', 500, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (233, 1768539900000000, 'P1.2.1', 'Cho', 1500, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (254, 1768539900000000, 'P1.3.1', 'José', 4500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (255, 1768539900000000, 'P1.3.1', 'Cho', 1000, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (256, 1768539900000000, 'P1.3.1', 'Cho', 2500, 1, 0);
INSERT INTO public.bet_figures_v1 VALUES (256, 1768539900000000, 'P1.3.1', 'Cho', 500, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (256, 1768539900000000, 'P1.3.1', 'Cho', 2000, 0, 2);
INSERT INTO public.bet_figures_v1 VALUES (261, 1768539900000000, 'P1.3.1', 'José', 1100, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (261, 1768539900000000, 'P1.3.1', 'José', 3400, 0, 1);
INSERT INTO public.bet_figures_v1 VALUES (263, 1768539900000000, 'P1.3.1', 'Cho', 500, 0, 0);
INSERT INTO public.bet_figures_v1 VALUES (263, 1768539900000000, 'P1.3.1', 'Cho', 1500, 0, 1);


--
-- Data for Name: cases_v3; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cases_v3 VALUES (153, '2026-03-10', 1773155400000000, 'C1', 'open', 'auditor', 0);
INSERT INTO public.cases_v3 VALUES (157, '2026-03-10', 1773155400000000, 'C1', 'denied', 'auditor', 0);
INSERT INTO public.cases_v3 VALUES (158, '2026-03-10', 1773155400000000, 'C1', 'open', 'auditor', 0);
INSERT INTO public.cases_v3 VALUES (160, '2026-03-10', 1773155400000000, 'C1', 'upheld', 'auditor', 0);
INSERT INTO public.cases_v3 VALUES (164, '2026-03-10', 1773155400000000, 'C2', 'open', 'auditor', 0);
INSERT INTO public.cases_v3 VALUES (166, '2026-03-10', 1773155400000000, 'C2', 'upheld', 'auditor', 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES (1, 1773245402000000, 'cutbook/65b3d9d90bbdb9f26b6eff7e
184
WaL7VaqHikv9r9rklh1VoA+khdR09XettFX9ll2MyLo=

— cutbook/65b3d9d90bbdb9f26b6eff7e QppVUjN7kY4e+E7RGk6cfEKhS9JNXUDOjR26Nd/LD51XKeht9aQGzefkNI5sR+BzzpUeNOwJcPyUFJHWuByBe1pRJQs=
');
INSERT INTO public.checkpoints VALUES (2, 1773245402000000, 'cutbook/65b3d9d90bbdb9f26b6eff7e
186
/43tA4aPHHCtiKSdcC/zocA9w8nocpGWJFXz/rlDZY8=

— cutbook/65b3d9d90bbdb9f26b6eff7e QppVUtKguC2L43wt5wGdBUTKjtAZPy3SoCNmpmVDR581+k/3wKULCO/9uONkwoZ6WEFrx3MbIPBG5+Dl6SXlH6Ypfgo=
');
INSERT INTO public.checkpoints VALUES (3, 1773333602000000, 'cutbook/65b3d9d90bbdb9f26b6eff7e
271
4pz9uD1nl8T97YQkooelgH5jQrx6oV7QMekje2iLCVM=

— cutbook/65b3d9d90bbdb9f26b6eff7e QppVUgdgrgszSwa0QB4WuBGof6a2neJRIpgxhC5IpGzlhgCuL/U9eB+GiHQTLdCbUMUja4JXmNGH5OkWFK25PVZN8AM=
');
INSERT INTO public.checkpoints VALUES (4, 1773333602000000, 'cutbook/65b3d9d90bbdb9f26b6eff7e
274
ekDjDlscMfyq7A2k5b2XR14mH5Ibf/vZE1P2eJWuoe0=

— cutbook/65b3d9d90bbdb9f26b6eff7e QppVUlbp2IIeyOO2beNc0afNb/RSZoKxMXbxBxNQBnZjmep/fgwHXX/lU3V5MYgDrLYQvUthy3oDTzRT33Ir36Tg+w0=
');
INSERT INTO public.checkpoints VALUES (5, 1773337202000000, 'cutbook/65b3d9d90bbdb9f26b6eff7e.after-274.46fc6054
278
OxdK5Sw7hKA3xryhzEP6sGCTO6QV1kkbmrqaU4TEwro=

— cutbook/65b3d9d90bbdb9f26b6eff7e.after-274.46fc6054 Hmm8keabxVna6GXaNn9TOCzUMmOcGQ8npK8YjJmevLI5wVO7LUvzq0mcoVvh97nWqwjrQE6Q3urPt6P+T/46vWSImwY=
');


--
-- Data for Name: closes_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.closes_v1 VALUES (185, '2026-03-10', 0);
INSERT INTO public.closes_v1 VALUES (273, '2026-03-11', 0);


--
-- Data for Name: counts_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.counts_v1 VALUES (81, 81, '2026-03-10', 'early', 1773146520000000, 'M1', 'M1.1-1', 'Lee', 'box', 1375, 1275, -100, 'clerk', 'supervisor', 1, 0);
INSERT INTO public.counts_v1 VALUES (84, 84, '2026-03-10', 'early', 1773146640000000, 'M1', 'M1.1-1', 'Marta', 'bank', 91000, 90500, -500, 'clerk', 'supervisor', 1, 0);


--
-- Data for Name: debts_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.debts_v1 VALUES (59, '2026-03-10', 'M1', 'M1.1.2', 'Ana', 'Ben', 500, 0, 0, 0, 0, 'a', 500, 0);
INSERT INTO public.debts_v1 VALUES (145, '2026-03-10', 'M1', 'M1.1.2', 'Ana', 'Ben', 0, 500, 0, 0, 0, 'a', -500, 0);
INSERT INTO public.debts_v1 VALUES (148, '2026-03-10', 'M1', 'M1.1.3', 'Ana', 'Dev', 500, 0, 0, 0, 0, 'b', 500, 0);
INSERT INTO public.debts_v1 VALUES (151, '2026-03-10', 'M1', 'M1.1.3', 'Ana', 'Ben', -1000, 0, 0, 0, 0, NULL, 0, 0);
INSERT INTO public.debts_v1 VALUES (152, '2026-03-10', 'M1', 'M1.1.3', 'Ana', 'Ben', 0, -400, 0, 0, 0, NULL, 0, 0);
INSERT INTO public.debts_v1 VALUES (162, '2026-03-10', 'M1', 'M1.1.1', 'Ana', 'Ben', -750, 0, 0, 0, 0, NULL, 0, 0);
INSERT INTO public.debts_v1 VALUES (163, '2026-03-10', 'M1', 'M1.1.1', 'Ana', NULL, -125, 0, 0, 0, 0, NULL, 0, 0);


--
-- Data for Name: drop_steps_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.drop_steps_v1 VALUES (170, '2026-03-10', 'drop_pulled', 'D1', 'M1', '2026-03-10', 'early', 1773159000000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (171, '2026-03-10', 'pull_withdrawn', 'D1', 'M1', '2026-03-10', 'early', 1773159000000000, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (172, '2026-03-10', 'drop_pulled', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (173, '2026-03-10', 'drop_tallied', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (174, '2026-03-10', 'drop_tallied', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (175, '2026-03-10', 'counts_differed', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (176, '2026-03-10', 'drop_tallied', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (177, '2026-03-10', 'drop_tallied', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, 1000, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (178, '2026-03-10', 'drop_counted', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, 1000, 0, NULL, 1, 1000, -487, 0);
INSERT INTO public.drop_steps_v1 VALUES (179, '2026-03-10', 'recount_ordered', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, -1000, 487, 0);
INSERT INTO public.drop_steps_v1 VALUES (180, '2026-03-10', 'drop_tallied', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, NULL, 0, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (181, '2026-03-10', 'drop_tallied', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, 1100, NULL, NULL, 1, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (182, '2026-03-10', 'drop_counted', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, 1100, NULL, NULL, 1, 1100, -387, 0);
INSERT INTO public.drop_steps_v1 VALUES (183, '2026-03-10', 'variance_signed_off', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, 1100, NULL, -387, 0, 0, 0, 0);
INSERT INTO public.drop_steps_v1 VALUES (272, '2026-03-11', 'drop_reworked', 'D2', 'M1', '2026-03-10', 'early', 1773159001000000, NULL, 1100, NULL, -387, 1, 0, -225, 0);


--
-- Data for Name: entries_v2; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries_v2 VALUES (1, 1773144000000000, 'day', 'os:operator', NULL, 'store_created', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (2, 1773144000000000, 'day', 'admin', NULL, 'clock_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (3, 1773144000000000, 'day', 'admin', NULL, 'staff_added', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (4, 1773144000000000, 'day', 'admin', NULL, 'staff_added', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (5, 1773144000000000, 'day', 'admin', NULL, 'staff_changed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (6, 1773144000000000, 'day', 'admin', NULL, 'credential_issued', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (7, 1773144000000000, 'day', 'admin', NULL, 'credential_revoked', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (8, 1773144000000000, 'day', 'admin', NULL, 'password_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (9, 1773144000000000, 'day', 'admin', NULL, 'policy_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (10, 1773144000000000, 'day', 'admin', NULL, 'figure_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (11, 1773144000000000, 'day', 'admin', NULL, 'shifts_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (12, 1773144000000000, 'early', 'admin', NULL, 'denominations_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (13, 1773144000000000, 'early', 'controller', NULL, 'account_codes_set', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (14, 1773144000000000, 'early', 'controller', NULL, 'terms_approved', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (15, 1773145800000000, 'early', 'clerk', NULL, 'player_registered', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (16, 1773145800000000, 'early', 'clerk', NULL, 'table_opened', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (17, 1773145800000000, 'early', 'clerk', NULL, 'player_seated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (18, 1773145800000000, 'early', 'clerk', NULL, 'player_seated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (19, 1773145800000000, 'early', 'clerk', NULL, 'player_seated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (20, 1773145800000000, 'early', 'clerk', NULL, 'player_seated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (21, 1773145800000000, 'early', 'clerk', NULL, 'player_seated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (22, 1773145800000000, 'early', 'clerk', NULL, 'cards_cut_for_bank', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (24, 1773145800000000, 'early', 'clerk', NULL, 'bank_funded', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (25, 1773145920000000, 'early', 'clerk', NULL, 'hand_started', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (27, 1773145920000000, 'early', 'clerk', NULL, 'pack_cut', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (28, 1773145920000000, 'early', 'clerk', NULL, 'layout_dealt', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (29, 1773145920000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (30, 1773145920000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (31, 1773145920000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (32, 1773145920000000, 'early', 'clerk', NULL, 'bets_closed', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (33, 1773145920000000, 'early', 'clerk', NULL, 'card_exposed', 'M1', 'M1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (41, 1773146040000000, 'early', 'clerk', NULL, 'hand_started', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (43, 1773146040000000, 'early', 'clerk', NULL, 'pack_cut', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (44, 1773146040000000, 'early', 'clerk', NULL, 'layout_dealt', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (45, 1773146040000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (46, 1773146040000000, 'early', 'clerk', NULL, 'bets_closed', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (47, 1773146040000000, 'early', 'clerk', NULL, 'card_exposed', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (51, 1773146040000000, 'early', 'clerk', 'supervisor', 'entry_struck', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (52, 1773146040000000, 'early', 'clerk', NULL, 'card_exposed', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (53, 1773146040000000, 'early', 'clerk', NULL, 'card_added', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (54, 1773146160000000, 'early', 'clerk', NULL, 'bets_closed', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (55, 1773146160000000, 'early', 'clerk', NULL, 'card_exposed', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (59, 1773146160000000, 'early', 'clerk', NULL, 'mispay_recorded', 'M1', 'M1.1.2', 0);
INSERT INTO public.entries_v2 VALUES (60, 1773146280000000, 'early', 'clerk', NULL, 'hand_started', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (62, 1773146280000000, 'early', 'clerk', NULL, 'pack_cut', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (63, 1773146280000000, 'early', 'clerk', NULL, 'layout_dealt', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (64, 1773146280000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (65, 1773146280000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (66, 1773146280000000, 'early', 'clerk', NULL, 'bets_closed', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (67, 1773146280000000, 'early', 'clerk', NULL, 'card_exposed', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (68, 1773146280000000, 'early', 'clerk', NULL, 'card_exposed', 'M1', 'M1.1.3', 0);
INSERT INTO public.entries_v2 VALUES (73, 1773146400000000, 'early', 'clerk', NULL, 'hand_started', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (75, 1773146400000000, 'early', 'clerk', NULL, 'pack_cut', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (76, 1773146400000000, 'early', 'clerk', NULL, 'layout_dealt', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (77, 1773146400000000, 'early', 'clerk', NULL, 'bet_placed', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (78, 1773146400000000, 'early', 'clerk', NULL, 'irregularity_noted', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (79, 1773146400000000, 'early', 'clerk', NULL, 'bet_returned', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (81, 1773146520000000, 'early', 'clerk', 'supervisor', 'cash_counted', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (82, 1773146520000000, 'early', 'clerk', NULL, 'cutter_relieved', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (83, 1773146520000000, 'early', 'clerk', NULL, 'departure_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (84, 1773146640000000, 'early', 'clerk', 'supervisor', 'cash_counted', 'M1', 'M1.1.4', 0);
INSERT INTO public.entries_v2 VALUES (85, 1773146640000000, 'early', 'clerk', 'supervisor', 'bank_restated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (86, 1773147960000000, 'early', 'clerk', 'supervisor', 'gap_recorded', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (87, 1773148080000000, 'early', 'clerk', NULL, 'cutter_settled', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (89, 1773148080000000, 'early', 'clerk', NULL, 'player_unseated', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (90, 1773148080000000, 'early', 'clerk', NULL, 'bank_passed', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (92, 1773150000000000, 'early', 'clerk', NULL, 'table_opened', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (93, 1773150000000000, 'early', 'clerk', NULL, 'player_seated', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (94, 1773150000000000, 'early', 'clerk', NULL, 'player_seated', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (95, 1773150000000000, 'early', 'clerk', NULL, 'player_seated', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (96, 1773150000000000, 'early', 'clerk', NULL, 'cards_cut_for_bank', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (98, 1773150000000000, 'early', 'clerk', NULL, 'bank_funded', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (99, 1773150000000000, 'early', 'clerk', NULL, 'limits_set', 'B1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (100, 1773150000000000, 'early', 'clerk', NULL, 'hand_started', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (102, 1773150000000000, 'early', 'clerk', NULL, 'pack_cut', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (103, 1773150000000000, 'early', 'clerk', NULL, 'piles_dealt', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (104, 1773150000000000, 'early', 'clerk', NULL, 'bet_placed', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (105, 1773150000000000, 'early', 'clerk', NULL, 'bets_closed', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (106, 1773150000000000, 'early', 'clerk', NULL, 'card_exposed', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (107, 1773150000000000, 'early', 'clerk', NULL, 'card_exposed', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (111, 1773150000000000, 'early', 'clerk', NULL, 'bank_passed', 'B1', 'B1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (113, 1773150000000000, 'early', 'clerk', NULL, 'departure_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (114, 1773150000000000, 'early', 'supervisor', NULL, 'table_opened', 'A1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (115, 1773150000000000, 'early', 'supervisor', NULL, 'position_carried', 'A1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (116, 1773150000000000, 'early', 'supervisor', NULL, 'hand_started', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (118, 1773150000000000, 'early', 'supervisor', NULL, 'pack_cut', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (119, 1773150000000000, 'early', 'supervisor', NULL, 'piles_dealt', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (120, 1773150000000000, 'early', 'supervisor', NULL, 'bet_placed', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (121, 1773150000000000, 'early', 'supervisor', NULL, 'bets_closed', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (122, 1773150000000000, 'early', 'supervisor', NULL, 'card_exposed', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (123, 1773150000000000, 'early', 'supervisor', NULL, 'card_exposed', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (124, 1773150000000000, 'early', 'supervisor', NULL, 'card_exposed', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (127, 1773150000000000, 'early', 'supervisor', NULL, 'bank_passed', 'A1', 'A1.1.1', 0);
INSERT INTO public.entries_v2 VALUES (129, 1773150000000000, 'early', 'supervisor', NULL, 'departure_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (130, 1773151800000000, 'late', 'clerk', NULL, 'player_registered', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (131, 1773151800000000, 'late', 'clerk', NULL, 'player_registered', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (132, 1773151800000000, 'late', 'clerk', NULL, 'player_registered', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (133, 1773151800000000, 'late', 'clerk', NULL, 'player_registered', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (134, 1773151800000000, 'late', 'supervisor', NULL, 'player_revised', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (135, 1773151800000000, 'late', 'supervisor', NULL, 'player_merged', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (136, 1773151800000000, 'late', 'supervisor', NULL, 'merge_undone', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (137, 1773151800000000, 'late', 'supervisor', NULL, 'player_merged', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (138, 1773151800000000, 'late', 'supervisor', NULL, 'told_apart', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (139, 1773151800000000, 'late', 'supervisor', NULL, 'name_linked', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (140, 1773151800000000, 'late', 'supervisor', NULL, 'name_linked', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (141, 1773151800000000, 'late', 'supervisor', NULL, 'name_unlinked', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (142, 1773151800000000, 'late', 'supervisor', NULL, 'player_barred', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (143, 1773151800000000, 'late', 'supervisor', NULL, 'bar_lifted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (144, 1773151800000000, 'late', 'controller', NULL, 'player_erased', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (145, 1773153600000000, 'late', 'supervisor', NULL, 'mispay_settled', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (146, 1773153600000000, 'late', 'auditor', NULL, 'amendment_proposed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (147, 1773153600000000, 'late', 'supervisor', NULL, 'amendment_rejected', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (148, 1773153600000000, 'late', 'supervisor', NULL, 'mispay_found', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (149, 1773153600000000, 'late', 'auditor', NULL, 'amendment_proposed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (150, 1773153600000000, 'late', 'supervisor', NULL, 'amendment_approved', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (152, 1773153600000000, 'late', 'relief', NULL, 'debt_settled', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (153, 1773155400000000, 'late', 'auditor', NULL, 'case_opened', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (154, 1773155400000000, 'late', 'auditor', NULL, 'case_hand_named', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (155, 1773155400000000, 'late', 'auditor', NULL, 'hand_disputed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (156, 1773155400000000, 'late', 'auditor', NULL, 'case_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (157, 1773155400000000, 'late', 'auditor', NULL, 'case_closed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (158, 1773155400000000, 'late', 'auditor', NULL, 'case_reopened', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (159, 1773155400000000, 'late', 'auditor', NULL, 'amendment_proposed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (160, 1773155400000000, 'late', 'auditor', NULL, 'case_closed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (161, 1773155400000000, 'late', 'relief', NULL, 'amendment_approved', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (164, 1773155400000000, 'late', 'auditor', NULL, 'case_opened', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (165, 1773155400000000, 'late', 'auditor', NULL, 'hand_disputed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (166, 1773155400000000, 'late', 'auditor', NULL, 'case_closed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (167, 1773155400000000, 'late', 'supervisor', NULL, 'goodwill_paid', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (168, 1773157200000000, 'late', 'clerk', NULL, 'taps_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (169, 1773157200000000, 'late', 'clerk', NULL, 'unsent_play_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (170, 1773159000000000, 'early', 'clerk', 'supervisor', 'drop_pulled', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (171, 1773159001000000, 'early', 'supervisor', NULL, 'pull_withdrawn', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (172, 1773159001000000, 'early', 'clerk', 'supervisor', 'drop_pulled', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (173, 1773159002000000, 'early', 'Ines', NULL, 'drop_tallied', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (174, 1773159002000000, 'early', 'Omar', NULL, 'drop_tallied', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (176, 1773159002000000, 'early', 'Ines', NULL, 'drop_tallied', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (177, 1773159002000000, 'early', 'Omar', NULL, 'drop_tallied', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (179, 1773159002000000, 'early', 'controller', NULL, 'recount_ordered', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (180, 1773159002000000, 'early', 'Ines', NULL, 'drop_tallied', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (181, 1773159002000000, 'early', 'Omar', NULL, 'drop_tallied', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (183, 1773159002000000, 'early', 'controller', NULL, 'variance_signed_off', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (184, 1773245402000000, 'late', 'os:operator', NULL, 'signing_key_added', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (185, 1773245402000000, 'late', 'controller', NULL, 'day_closed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (187, 1773158402000000, 'late', 'supervisor', NULL, 'position_carried', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (188, 1773158402000000, 'late', 'supervisor', NULL, 'bank_funded', 'M1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (189, 1773158402000000, 'late', 'supervisor', NULL, 'hand_started', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (191, 1773158402000000, 'late', 'supervisor', NULL, 'pack_cut', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (192, 1773158402000000, 'late', 'supervisor', NULL, 'layout_dealt', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (193, 1773158402000000, 'late', 'supervisor', NULL, 'bet_placed', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (194, 1773158402000000, 'late', 'supervisor', NULL, 'bets_closed', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (195, 1773158402000000, 'late', 'supervisor', NULL, 'card_exposed', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (200, 1773158402000000, 'late', 'supervisor', NULL, 'cutter_settled', 'M1', 'M1.1.5', 0);
INSERT INTO public.entries_v2 VALUES (203, 1773247202000000, 'late', 'clerk', NULL, 'table_opened', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (204, 1773247202000000, 'late', 'clerk', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (205, 1773247202000000, 'late', 'clerk', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (206, 1773247202000000, 'late', 'clerk', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (207, 1773247202000000, 'late', 'clerk', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (208, 1773247202000000, 'late', 'clerk', NULL, 'cards_cut_for_bank', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (210, 1773247202000000, 'late', 'clerk', NULL, 'bank_funded', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (211, 1773247202000000, 'late', 'clerk', NULL, 'departure_noted', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (212, 1773247202000000, 'late', 'os:operator', NULL, 'opened_beside', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (213, 1768539600000000, 'late', 'os:operator', NULL, 'table_opened', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (214, 1768539600000000, 'late', 'os:operator', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (215, 1768539600000000, 'late', 'os:operator', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (216, 1768539600000000, 'late', 'os:operator', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (217, 1768539600000000, 'late', 'os:operator', NULL, 'cards_cut_for_bank', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (219, 1768539600000000, 'late', 'os:operator', NULL, 'bank_funded', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (220, 1768539900000000, 'late', 'os:operator', NULL, 'hand_started', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (222, 1768539900000000, 'late', 'os:operator', NULL, 'pack_cut', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (223, 1768539900000000, 'late', 'os:operator', NULL, 'layout_dealt', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (224, 1768539900000000, 'late', 'os:operator', NULL, 'bet_placed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (225, 1768539900000000, 'late', 'os:operator', NULL, 'bet_placed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (226, 1768539900000000, 'late', 'os:operator', NULL, 'bet_placed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (227, 1768539900000000, 'late', 'os:operator', NULL, 'bets_closed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (228, 1768539900000000, 'late', 'os:operator', NULL, 'card_exposed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (234, 1768539900000000, 'late', 'os:operator', NULL, 'card_exposed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (235, 1768539900000000, 'late', 'os:operator', NULL, 'card_exposed', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (238, 1768540200000000, 'late', 'os:operator', NULL, 'cutter_settled', 'P1', 'P1.2.1', 0);
INSERT INTO public.entries_v2 VALUES (241, 1773247202000000, 'late', 'os:operator', NULL, 'opened_beside', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (242, 1768539600000000, 'late', 'os:operator', NULL, 'table_opened', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (243, 1773247202000000, 'late', 'os:operator', NULL, 'imported_anyway', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (244, 1768539600000000, 'late', 'os:operator', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (245, 1768539600000000, 'late', 'os:operator', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (246, 1768539600000000, 'late', 'os:operator', NULL, 'player_seated', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (247, 1768539600000000, 'late', 'os:operator', NULL, 'cards_cut_for_bank', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (249, 1768539600000000, 'late', 'os:operator', NULL, 'bank_funded', 'P1', NULL, 0);
INSERT INTO public.entries_v2 VALUES (250, 1768539900000000, 'late', 'os:operator', NULL, 'hand_started', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (252, 1768539900000000, 'late', 'os:operator', NULL, 'pack_cut', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (253, 1768539900000000, 'late', 'os:operator', NULL, 'layout_dealt', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (254, 1768539900000000, 'late', 'os:operator', NULL, 'bet_placed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (255, 1768539900000000, 'late', 'os:operator', NULL, 'bet_placed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (256, 1768539900000000, 'late', 'os:operator', NULL, 'bet_placed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (257, 1768539900000000, 'late', 'os:operator', NULL, 'bets_closed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (258, 1768539900000000, 'late', 'os:operator', NULL, 'card_exposed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (264, 1768539900000000, 'late', 'os:operator', NULL, 'card_exposed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (265, 1768539900000000, 'late', 'os:operator', NULL, 'card_exposed', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (268, 1768540200000000, 'late', 'os:operator', NULL, 'cutter_settled', 'P1', 'P1.3.1', 0);
INSERT INTO public.entries_v2 VALUES (271, 1773247202000000, 'late', 'auditor', 'supervisor', 'session_voided', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (272, 1773333602000000, 'early', 'controller', NULL, 'drop_reworked', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (273, 1773333602000000, 'late', 'controller', NULL, 'day_closed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (275, 1773335402000000, 'late', 'os:operator', NULL, 'log_went_back', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (276, 1773335402000000, 'late', 'supervisor', NULL, 'loss_reviewed', '', NULL, 0);
INSERT INTO public.entries_v2 VALUES (277, 1773335402000000, 'late', 'os:operator', NULL, 'origin_continued', '', NULL, 0);


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('site', 1, 'store_created.v2', '\x7b2268617368223a2238333061393338626462613066616539643866376435303234373863306632373939616230363536316130313930623262336531366438626335626330626235222c22626f6479223a7b22706f736974696f6e223a312c22656e747279223a312c226576656e74223a7b2274797065223a2273746f72655f63726561746564222c22666f726d6174223a322c226f726967696e223a22637574626f6f6b2f363562336439643930626264623966323662366566663765222c2263757272656e6379223a22555344222c2274696d657a6f6e65223a22555443222c226461795f737461727473223a2230363a30303a3030222c2264656d6f223a66616c73652c22646563696d616c73223a327d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22636f6d6d616e645f6c696e65222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 1, NULL);
INSERT INTO public.events VALUES ('site', 2, 'clock_set.v1', '\x7b2268617368223a2264666166653262323661613231336265363461363131373937663261646432363061393039613839323938623237366338323262353962356332653765646337222c22626f6479223a7b22706f736974696f6e223a322c22656e747279223a322c226576656e74223a7b2274797065223a22636c6f636b5f736574222c2274696d657a6f6e65223a22416d65726963612f4c6f735f416e67656c6573222c226461795f737461727473223a2230343a30303a3030227d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 2, NULL);
INSERT INTO public.events VALUES ('staff', 1, 'staff_added.v1', '\x7b2268617368223a2264396432623833353533316266343632613361316337356362326336313733326164643961373638396538666130323264393862633866346361663936636431222c22626f6479223a7b22706f736974696f6e223a332c22656e747279223a332c226576656e74223a7b2274797065223a2273746166665f6164646564222c226e616d65223a22506174222c22726f6c65223a2261756469746f72227d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 3, NULL);
INSERT INTO public.events VALUES ('staff', 2, 'staff_added.v1', '\x7b2268617368223a2265303161323432326533386333623730323237353637333966366233313331653234643239623466323639373835656332303330363562346666653635646433222c22626f6479223a7b22706f736974696f6e223a342c22656e747279223a342c226576656e74223a7b2274797065223a2273746166665f6164646564222c226e616d65223a224c6565222c22726f6c65223a22637574746572227d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 4, NULL);
INSERT INTO public.events VALUES ('staff', 3, 'staff_changed.v1', '\x7b2268617368223a2239303838643766396532643366396633616238663232323465356264343439643964613437636238656463336562646662313736663739363438613561336634222c22626f6479223a7b22706f736974696f6e223a352c22656e747279223a352c226576656e74223a7b2274797065223a2273746166665f6368616e676564222c226e616d65223a22506174222c22726f6c65223a22636c65726b222c22616374697665223a747275657d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 5, NULL);
INSERT INTO public.events VALUES ('staff', 4, 'credential_issued.v1', '\x7b2268617368223a2236333762333931633537656466623363396630613632643336396566306461633164353034616566623966383963393839306433653730313839303438386166222c22626f6479223a7b22706f736974696f6e223a362c22656e747279223a362c226576656e74223a7b2274797065223a2263726564656e7469616c5f697373756564222c226964223a226239633062353466222c226e616d65223a22506174222c226b696e64223a22746f6b656e222c22646967657374223a2236653536333738376332363638636538343335623535633561633261343738323934636333336439323562343761346132353737373533323031383666666438222c22697373756564223a22323032362d30332d31305431323a30303a30305a222c2265787069726573223a6e756c6c7d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 6, NULL);
INSERT INTO public.events VALUES ('staff', 5, 'credential_revoked.v1', '\x7b2268617368223a2231366461373737663132633564393537366561313331346132646438313531356232653730653037333039616364666336316430646437346434653130326266222c22626f6479223a7b22706f736974696f6e223a372c22656e747279223a372c226576656e74223a7b2274797065223a2263726564656e7469616c5f7265766f6b6564222c226964223a226239633062353466222c226e616d65223a22506174227d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 7, NULL);
INSERT INTO public.events VALUES ('staff', 6, 'password_set.v2', '\x7b2268617368223a2237633034313865613761633963346432636463643131613231613035616564653833333765363832653532333734373731663237393563323830643237383865222c22626f6479223a7b22706f736974696f6e223a382c22656e747279223a382c226576656e74223a7b2274797065223a2270617373776f72645f736574222c226e616d65223a22506174222c22646967657374223a2233376365643562373561643062303966303466333237343539303666333565343161613666636237633364616366393539386661323462643833393265346433227d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 8, NULL);
INSERT INTO public.events VALUES ('site', 3, 'policy_set.v1', '\x7b2268617368223a2232316438326233333730316265383261616231343438366336623363366632623635303531616331306338613432613761663065363538656330313234353535222c22626f6479223a7b22706f736974696f6e223a392c22656e747279223a392c226576656e74223a7b2274797065223a22706f6c6963795f736574222c22706f6c696379223a227365636f6e645f706572736f6e5f666f725f6d69737061795f77726974655f6f6666222c226f6e223a747275657d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 9, NULL);
INSERT INTO public.events VALUES ('site', 4, 'figure_set.v1', '\x7b2268617368223a2232386265663636353832623661326366313632353161306461353735343633323535356539623064343332373163343063323035316461303635356363383865222c22626f6479223a7b22706f736974696f6e223a31302c22656e747279223a31302c226576656e74223a7b2274797065223a226669677572655f736574222c22666967757265223a22726574656e74696f6e5f7965617273222c2276616c7565223a307d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 10, NULL);
INSERT INTO public.events VALUES ('site', 5, 'shifts_set.v1', '\x7b2268617368223a2234386235653638356261353438313863316563613834653535333238336266636433343666366236613131333036363530623362393330383732386530353166222c22626f6479223a7b22706f736974696f6e223a31312c22656e747279223a31312c226576656e74223a7b2274797065223a227368696674735f736574222c22736869667473223a5b7b226e616d65223a226561726c79222c22737461727473223a2230343a30303a3030227d2c7b226e616d65223a226c617465222c22737461727473223a2230373a30303a3030227d5d2c2273696e6365223a22323032362d30332d31305431323a30303a30305a227d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a317d7d7d', 11, NULL);
INSERT INTO public.events VALUES ('site', 6, 'denominations_set.v1', '\x7b2268617368223a2238326239633634393737386339656533376662646464656637366337626263353339333337653063353062376466663565386232383361633735613433366433222c22626f6479223a7b22706f736974696f6e223a31322c22656e747279223a31322c226576656e74223a7b2274797065223a2264656e6f6d696e6174696f6e735f736574222c2264656e6f6d696e6174696f6e73223a5b323530302c3530302c3130305d7d2c227374616d70223a7b226279223a2261646d696e222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 12, NULL);
INSERT INTO public.events VALUES ('site', 7, 'account_codes_set.v1', '\x7b2268617368223a2231646337366131633930353531386430646465613666396361653833383234313966363861343539643133386361303932363864633630376463393539353736222c22626f6479223a7b22706f736974696f6e223a31332c22656e747279223a31332c226576656e74223a7b2274797065223a226163636f756e745f636f6465735f736574222c22636f646573223a7b22637574223a2234303130227d7d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 13, NULL);
INSERT INTO public.events VALUES ('site', 8, 'terms_approved.v1', '\x7b2268617368223a2265636130386134363364626666313561396262626331613361346162316533393732613435633039633936313761623134663464643462366231373739626365222c22626f6479223a7b22706f736974696f6e223a31342c22656e747279223a31342c226576656e74223a7b2274797065223a227465726d735f617070726f766564222c226e616d65223a224d6f6e7465222c2266697273745f646179223a22323032362d30332d3130222c227461626c6573223a5b224d31225d2c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2274656e7572655f6d696e75746573223a6e756c6c7d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31305431323a30303a30305a222c227265636f72646564223a22323032362d30332d31305431323a30303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 14, NULL);
INSERT INTO public.events VALUES ('players', 1, 'player_registered.v1', '\x7b2268617368223a2235396366386330633366326434343830333232356366633832633936323539626165316338376636383666313530666564326633653431656131626239393366222c22626f6479223a7b22706f736974696f6e223a31352c22656e747279223a31352c226576656e74223a7b2274797065223a22706c617965725f72656769737465726564222c22706c61796572223a22705f36316631313936623337373963363862222c22636f6d6d69746d656e74223a2232353131323133613663383735363866313834613161663630333439636363363266316132666463306134333866663338356461316339313032303634326633227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 15, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 1, 'table_opened.v1', '\x7b2268617368223a2261646236643135626135623739396266303331623235386431366130626535386439383436323332623362333734313562333664396566636262626539646566222c22626f6479223a7b22706f736974696f6e223a31362c22656e747279223a31362c226576656e74223a7b2274797065223a227461626c655f6f70656e6564222c227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c226261746368223a382c22636f6d6d616e64223a7b2274797065223a226f70656e5f7461626c65222c2267616d65223a226d6f6e74655f62616e6b222c22637574746572223a224c6565222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d7d7d7d7d', 16, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 2, 'player_seated.v1', '\x7b2268617368223a2239343461633137373632643434303537323732336630306536353266326666376662386162643764633839353931613432656434346164633233303732626366222c22626f6479223a7b22706f736974696f6e223a31372c22656e747279223a31372c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22416e61222c2273656174223a317d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22416e61222c2273656174223a317d7d7d7d', 17, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 19, 'bet_collected.v1', '\x7b2268617368223a2263343637653239623562346365363837313565326630313037343462656264363335363563313438613365376261303666616563636433663531376630323330222c22626f6479223a7b22706f736974696f6e223a33342c22656e747279223a33332c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2262222c22706c61796572223a2243686f222c227374616b65223a313030307d7d7d', 34, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 3, 'player_seated.v1', '\x7b2268617368223a2233396562616261333062343731633065376363616530633864633263316530353965623835303031396636663631313466626138336362616139656361306138222c22626f6479223a7b22706f736974696f6e223a31382c22656e747279223a31382c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2242656e222c2273656174223a327d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2242656e222c2273656174223a327d7d7d7d', 18, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 4, 'player_seated.v1', '\x7b2268617368223a2236303937323437303331396366616665336162333232383261303263616235343733613234363930623065653333333162653237323564613561313265626162222c22626f6479223a7b22706f736974696f6e223a31392c22656e747279223a31392c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2243686f222c2273656174223a337d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2243686f222c2273656174223a337d7d7d7d', 19, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 5, 'player_seated.v1', '\x7b2268617368223a2262656261636361326537626166633162653961373666363064636561666639353661616333343538376364343261616564303263393633376638343934646261222c22626f6479223a7b22706f736974696f6e223a32302c22656e747279223a32302c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22705f36316631313936623337373963363862222c2273656174223a347d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22705f36316631313936623337373963363862222c2273656174223a347d7d7d7d', 20, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 6, 'player_seated.v1', '\x7b2268617368223a2262363234396666666163633235326139383864323236633730616635626437343536396566386435346662613632333461663137316439323737336137303539222c22626f6479223a7b22706f736974696f6e223a32312c22656e747279223a32312c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22446576222c2273656174223a357d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22446576222c2273656174223a357d7d7d7d', 21, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 7, 'cards_cut_for_bank.v1', '\x7b2268617368223a2233356235336332393634613733626532326136346434346532383466333133653430373033366233653039656639623364313061303633653937613333666461222c22626f6479223a7b22706f736974696f6e223a32322c22656e747279223a32322c226576656e74223a7b2274797065223a2263617264735f6375745f666f725f62616e6b222c226361726473223a7b22416e61223a224168222c2242656e223a223268222c2243686f223a223368222c22705f36316631313936623337373963363862223a223468222c22446576223a223568227d2c2262657374223a5b22416e61225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226375745f666f725f62616e6b222c226361726473223a7b22416e61223a224168222c2242656e223a223268222c2243686f223a223368222c22705f36316631313936623337373963363862223a223468222c22446576223a223568227d7d7d7d7d', 22, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 8, 'banker_chosen.v1', '\x7b2268617368223a2238363038343333663737313663323163363163633734323830346630663939336163376662306461393531636633663535306564616539633030386132313264222c22626f6479223a7b22706f736974696f6e223a32332c22656e747279223a32322c226576656e74223a7b2274797065223a2262616e6b65725f63686f73656e222c22706c61796572223a22416e61227d7d7d', 23, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 9, 'bank_funded.v1', '\x7b2268617368223a2232393438323364316238373163313164343033373063316330363536666135633930636462376566386162313937633430626261333033323630643163643363222c22626f6479223a7b22706f736974696f6e223a32342c22656e747279223a32342c226576656e74223a7b2274797065223a2262616e6b5f66756e646564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130303030307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33303a30305a222c227265636f72646564223a22323032362d30332d31305431323a33303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a2266756e645f62616e6b222c22616d6f756e74223a3130303030307d7d7d7d', 24, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 10, 'hand_started.v1', '\x7b2268617368223a2262656163663665353133646561386331643465393933613739323466303833396630383534396464353338306466633462663963303662643832303134396535222c22626f6479223a7b22706f736974696f6e223a32352c22656e747279223a32352c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e31222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a3130303030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c226261746368223a382c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d7d7d7d', 25, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 11, 'shuffled.v1', '\x7b2268617368223a2235656238646666613235356163646166623463353763333764306563323466623837613136363937393233336139633737363662343361386537316331376666222c22626f6479223a7b22706f736974696f6e223a32362c22656e747279223a32352c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 26, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 12, 'pack_cut.v1', '\x7b2268617368223a2234613132613065643264373462363836653438393739363962313235653338306162383665353930343339663436353964333362623331383836353761666361222c22626f6479223a7b22706f736974696f6e223a32372c22656e747279223a32372c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a22446576227d7d7d7d', 27, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 13, 'layout_dealt.v1', '\x7b2268617368223a2263323766353538616230333635633965303837656239316263376539303066616336623337666266333834636662316237386634383766396334333061663464222c22626f6479223a7b22706f736974696f6e223a32382c22656e747279223a32382c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d7d7d7d7d', 28, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 14, 'bet_placed.v1', '\x7b2268617368223a2238613565306665633566363530326266376263666638643064653465343534653237666666333537306663373031363761313362343434303639663630616463222c22626f6479223a7b22706f736974696f6e223a32392c22656e747279223a32392c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a343030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d7d', 29, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 15, 'bet_placed.v1', '\x7b2268617368223a2265383935633234383831313138353636623463316661306538613165656430326233356636623662313937323632366236393261313034373935353030646135222c22626f6479223a7b22706f736974696f6e223a33302c22656e747279223a33302c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2262222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2262223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2235222c22616761696e7374223a2232227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c22626574223a2262222c227374616b65223a313030302c226f6e223a2235222c22616761696e7374223a2232227d7d7d7d', 30, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 16, 'bet_placed.v1', '\x7b2268617368223a2263306636376439383436363737336338303061333037303162396161323034623231313361376431633965343561633233616564326630616264626565653936222c22626f6479223a7b22706f736974696f6e223a33312c22656e747279223a33312c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c226b696e64223a22636972636c65222c227374616b65223a3530302c226c656773223a7b2263223a7b226b696e64223a22636972636c65222c227374616b65223a3530302c226f6e223a2232227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a22705f36316631313936623337373963363862222c226b696e64223a22636972636c65222c22626574223a2263222c227374616b65223a3530302c226f6e223a2232227d7d7d7d', 31, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 17, 'bets_closed.v1', '\x7b2268617368223a2239366565646435666333653539386135386635663166623665353033636662663634323438393531383035626535306363393261653931316562393162373335222c22626f6479223a7b22706f736974696f6e223a33322c22656e747279223a33322c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473227d7d7d7d', 32, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 18, 'card_exposed.v1', '\x7b2268617368223a2239363365656533383733366232653637396130303462383964336266376161326633366439356635643432663862363665396437396663323361613364333131222c22626f6479223a7b22706f736974696f6e223a33332c22656e747279223a33332c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261222c2263225d2c226c6f7374223a5b2262225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33323a30305a222c227265636f72646564223a22323032362d30332d31305431323a33323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a382c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223268227d7d7d7d', 33, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 20, 'bet_paid.v1', '\x7b2268617368223a2238383561373665663734343031393463343161353330313262343434356438616537333138613935353938393133396635383936353730663035623539626233222c22626f6479223a7b22706f736974696f6e223a33352c22656e747279223a33332c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a343030302c22647565223a343030302c2270616964223a343030307d7d7d', 35, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 21, 'house_cut_taken.v1', '\x7b2268617368223a2236623938613266376264353563363063623462666230616435356633343632316261383535323961396161386538633335306464323263636263346233306630222c22626f6479223a7b22706f736974696f6e223a33362c22656e747279223a33332c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2261222c22706c61796572223a2242656e222c22616d6f756e74223a313030307d7d7d', 36, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 22, 'bet_paid.v1', '\x7b2268617368223a2263323431663630386165313537363334373861363464336430323230313064356435633265333832306364343535323832633830633634626232666330663733222c22626f6479223a7b22706f736974696f6e223a33372c22656e747279223a33332c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c227374616b65223a3530302c22647565223a313530302c2270616964223a313530307d7d7d', 37, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 23, 'house_cut_taken.v1', '\x7b2268617368223a2238656237303434366664313266353830366238353233353739656364623461306333663231633537626235373963666366623135316533356135373433633539222c22626f6479223a7b22706f736974696f6e223a33382c22656e747279223a33332c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c22616d6f756e74223a3337357d7d7d', 38, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 24, 'hand_completed.v1', '\x7b2268617368223a2232623835303662626135313565326237653239623939353766316539326661316561376662656133396637303631636463653439363334386566393437316638222c22626f6479223a7b22706f736974696f6e223a33392c22656e747279223a33332c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e31222c2262616e6b223a39353530307d7d7d', 39, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 25, 'hand_fee_charged.v1', '\x7b2268617368223a2266643732653937393265616566666366386437353230643738343866626138373432333534303762663232393361303934366334633133393962333564363836222c22626f6479223a7b22706f736974696f6e223a34302c22656e747279223a33332c226576656e74223a7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d7d7d', 40, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 26, 'hand_started.v1', '\x7b2268617368223a2235613035656434323264383362653065643164663163663664623265316264393963303933366564366563333031666365326536383831386337363566633435222c22626f6479223a7b22706f736974696f6e223a34312c22656e747279223a34312c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e32222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a312c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a312c2266756e646564223a747275652c2262616e6b223a39353530302c22626f78223a313337352c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c226261746368223a392c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d7d7d7d', 41, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 27, 'shuffled.v1', '\x7b2268617368223a2237656237393635656131653664653431613437613637366464376437646363313166666439396332346264656166633131376461333732343034396634626336222c22626f6479223a7b22706f736974696f6e223a34322c22656e747279223a34312c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 42, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 28, 'pack_cut.v1', '\x7b2268617368223a2237636534353061656164343866643638356162643833656134663835623365643431653633663731363737353335363130366432306636323464323633336636222c22626f6479223a7b22706f736974696f6e223a34332c22656e747279223a34332c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a22446576227d7d7d7d', 43, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 29, 'layout_dealt.v1', '\x7b2268617368223a2262623530303231303737616536373537346139386134633738316262303761636265633335626134656663303165306239343035343466643362313239653261222c22626f6479223a7b22706f736974696f6e223a34342c22656e747279223a34342c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d7d7d7d7d', 44, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 30, 'bet_placed.v1', '\x7b2268617368223a2266353737343362386639616362353636313634663561306133643035666366313738616539623262396665363561393635333263336438616636313633653139222c22626f6479223a7b22706f736974696f6e223a34352c22656e747279223a34352c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d7d', 45, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 31, 'bets_closed.v1', '\x7b2268617368223a2232346537343738383432303935643033366265353062626565383030346631613437306638373864353534346462353430633664386461353735303564646335222c22626f6479223a7b22706f736974696f6e223a34362c22656e747279223a34362c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473227d7d7d7d', 46, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 32, 'card_exposed.v1', '\x7b2268617368223a2238373062616237383432323661336333616166313265636637663265613537346233616439623436343437323763653162643637386431623432613864636539222c22626f6479223a7b22706f736974696f6e223a34372c22656e747279223a34372c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223568222c226d617463686564223a747275652c226c6f7374223a5b2261225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a342c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223568227d7d7d7d', 47, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 33, 'bet_collected.v1', '\x7b2268617368223a2230613336653230336634383766373031396632636632383563393139633332386263306362343239303664363633396362383064666330313466646438643662222c22626f6479223a7b22706f736974696f6e223a34382c22656e747279223a34372c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a313030307d7d7d', 48, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 34, 'hand_completed.v1', '\x7b2268617368223a2265393065316639303134303139633864643237373864623864333030383339346464623936396365306632633334326665646232376230373131316332633763222c22626f6479223a7b22706f736974696f6e223a34392c22656e747279223a34372c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e32222c2262616e6b223a39363530307d7d7d', 49, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 35, 'hand_fee_charged.v1', '\x7b2268617368223a2262636561343562326538353561353662346663383662383530336632646566303162323230336165343462663862333464343134366239346161323064626137222c22626f6479223a7b22706f736974696f6e223a35302c22656e747279223a34372c226576656e74223a7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d7d7d', 50, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 36, 'entry_struck.v1', '\x7b2268617368223a2239643438616235336537633237633264323631636130383164366366613739643536346261666164383037396338626163623662633165623639396530336466222c22626f6479223a7b22706f736974696f6e223a35312c22656e747279223a35312c226576656e74223a7b2274797065223a22656e7472795f73747275636b222c2276657273696f6e223a33322c22726561736f6e223a226d69732d6b65796564222c22746f6f6b5f6261636b223a5b22636172645f6578706f736564222c226265745f636f6c6c6563746564222c2268616e645f636f6d706c65746564222c2268616e645f6665655f63686172676564225d2c226d6f7665645f6d6f6e6579223a747275652c2262616e6b5f6265666f7265223a39363530302c2262616e6b5f6166746572223a39353530302c22626f785f6265666f7265223a313337352c22626f785f6166746572223a313337357d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72222c22636f6d6d616e64223a7b2274797065223a22737472696b65222c22726561736f6e223a226d69732d6b65796564227d7d7d7d', 51, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 37, 'card_exposed.v1', '\x7b2268617368223a2261343437653232346365326265376334646637623035626432306537396539326339656264656639343639313630306634626539373337343763666333326265222c22626f6479223a7b22706f736974696f6e223a35322c22656e747279223a35322c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a224b63227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a224b63227d7d7d7d', 52, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 38, 'card_added.v1', '\x7b2268617368223a2239616662356232333933643764633863623662383261626661636461316438653936373434386163343438316361333632393430373833643738393731623665222c22626f6479223a7b22706f736974696f6e223a35332c22656e747279223a35332c226576656e74223a7b2274797065223a22636172645f6164646564222c2263617264223a224b63227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33343a30305a222c227265636f72646564223a22323032362d30332d31305431323a33343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226164645f746f5f6c61796f7574227d7d7d7d', 53, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 39, 'bets_closed.v1', '\x7b2268617368223a2238643536643264373132373839333734623061363561363031383436376466633565306637346432666431346631353736663438336463306234373463376139222c22626f6479223a7b22706f736974696f6e223a35342c22656e747279223a35342c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33363a30305a222c227265636f72646564223a22323032362d30332d31305431323a33363a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c226261746368223a332c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473227d7d7d7d', 54, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 40, 'card_exposed.v1', '\x7b2268617368223a2230623032663532306638653731623334313637666262333766386165613735623338643037626535613037333234653430666466306161323836356631623261222c22626f6479223a7b22706f736974696f6e223a35352c22656e747279223a35352c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223264222c226d617463686564223a747275652c22776f6e223a5b2261225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33363a30305a222c227265636f72646564223a22323032362d30332d31305431323a33363a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a342c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223264227d7d7d7d', 55, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 41, 'bet_paid.v1', '\x7b2268617368223a2263663934643061313733333535393430393466613031336563643564343233656561303564316363373063646138613966663832373363653362336231393734222c22626f6479223a7b22706f736974696f6e223a35362c22656e747279223a35352c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a313030302c22647565223a313030302c2270616964223a313030307d7d7d', 56, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 42, 'hand_completed.v1', '\x7b2268617368223a2236363266333363623935353433616365313833366137326533626338373538373263333566396339633930613136356331656463623936623934623661396663222c22626f6479223a7b22706f736974696f6e223a35372c22656e747279223a35352c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e32222c2262616e6b223a39343530307d7d7d', 57, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 43, 'hand_fee_charged.v1', '\x7b2268617368223a2236616139353935656165646661633365613733333231623739346132306665306632633130633033353330363733363162306430396365616136396632663333222c22626f6479223a7b22706f736974696f6e223a35382c22656e747279223a35352c226576656e74223a7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d7d7d', 58, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 44, 'mispay_recorded.v2', '\x7b2268617368223a2261613333373161316133353865616534623834366234646138333932383364666635626162376161636337643363613464616332376433316637656538303933222c22626f6479223a7b22706f736974696f6e223a35392c22656e747279223a35392c226576656e74223a7b2274797065223a226d69737061795f7265636f72646564222c2268616e64223a224d312e312e32222c22626574223a2261222c22706c61796572223a2242656e222c2262616e6b6572223a22416e61222c22647565223a313030302c2270616964223a313530302c2266726f6d5f62616e6b223a747275652c22726561736f6e223a2261206368697020746f6f206d616e79227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33363a30305a222c227265636f72646564223a22323032362d30332d31305431323a33363a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a227265636f72645f6d6973706179222c22626574223a2261222c2270616964223a313530302c22726561736f6e223a2261206368697020746f6f206d616e79227d7d7d7d', 59, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 45, 'hand_started.v1', '\x7b2268617368223a2233623166376433303735333035636133633733303866333862656233343536306136643937376230326434653534616536623663353263613662323035653535222c22626f6479223a7b22706f736974696f6e223a36302c22656e747279223a36302c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e33222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a322c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a322c2266756e646564223a747275652c2262616e6b223a39343030302c22626f78223a313337352c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c226261746368223a382c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d7d7d7d', 60, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 46, 'shuffled.v1', '\x7b2268617368223a2266396466663032356135636466633038303061383838646164653065393836396337393734336262356330393335303865343866396466656566346163626261222c22626f6479223a7b22706f736974696f6e223a36312c22656e747279223a36302c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 61, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 47, 'pack_cut.v1', '\x7b2268617368223a2266623666316433646566303039663938396561336331333161336433373733656562376666383161383538306466333230323264663631376532616136613732222c22626f6479223a7b22706f736974696f6e223a36322c22656e747279223a36322c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a22446576227d7d7d7d', 62, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 48, 'layout_dealt.v1', '\x7b2268617368223a2264383532353838303762376533316436656631393138383765343632333763646663663361373138386566353933326331393137613763623435373430316163222c22626f6479223a7b22706f736974696f6e223a36332c22656e747279223a36332c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d7d7d7d7d', 63, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 49, 'bet_placed.v1', '\x7b2268617368223a2239303334343037643039306665303265346132383965663734666237646430346161363666323232656132653731656261623137376162326462373237353932222c22626f6479223a7b22706f736974696f6e223a36342c22656e747279223a36342c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d7d', 64, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 50, 'bet_placed.v1', '\x7b2268617368223a2262326236396533336664336235626463326432666662323736613466316266623036623033653832303738666162613665653632623334613932366663376163222c22626f6479223a7b22706f736974696f6e223a36352c22656e747279223a36352c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2262222c22706c61796572223a22446576222c226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226c656773223a7b2262223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a22446576222c226b696e64223a2263726973735f63726f7373222c22626574223a2262222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d7d', 65, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 51, 'bets_closed.v1', '\x7b2268617368223a2264303939313837626636346164303232613032616236323863326463633661623731666235326562616235356630356162343837653733313165333536383365222c22626f6479223a7b22706f736974696f6e223a36362c22656e747279223a36362c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473227d7d7d7d', 66, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 52, 'card_exposed.v1', '\x7b2268617368223a2262616461303061616636653761653762626563366564643963393837346363636137383836613339663262626639636537653065303833663763333433333363222c22626f6479223a7b22706f736974696f6e223a36372c22656e747279223a36372c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a224b63227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a224b63227d7d7d7d', 67, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 53, 'card_exposed.v1', '\x7b2268617368223a2238636135653439326631333035316164323237323865363738616562366566313561353761666630386366313361343436356335633065356630643636633064222c22626f6479223a7b22706f736974696f6e223a36382c22656e747279223a36382c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261222c2262225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a33383a30305a222c227265636f72646564223a22323032362d30332d31305431323a33383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a352c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223268227d7d7d7d', 68, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 54, 'bet_paid.v1', '\x7b2268617368223a2230666438656131353361383063396533326133333861386365383432396530613435343063613666356334386464316236623732306532316338626264616634222c22626f6479223a7b22706f736974696f6e223a36392c22656e747279223a36382c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2262222c22706c61796572223a22446576222c227374616b65223a323030302c22647565223a323030302c2270616964223a323030307d7d7d', 69, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 55, 'bet_paid.v1', '\x7b2268617368223a2261393033323231353462386164323233373139383332343134313235633736393434303763656535633661363661326461363363303963316666383937626230222c22626f6479223a7b22706f736974696f6e223a37302c22656e747279223a36382c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a313030302c22647565223a313030302c2270616964223a313030307d7d7d', 70, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 56, 'hand_completed.v1', '\x7b2268617368223a2230653462313730383165376366626239663733636633663539346536656131613137616331656363646162306638313936306163366437396533633536653362222c22626f6479223a7b22706f736974696f6e223a37312c22656e747279223a36382c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e33222c2262616e6b223a39313030307d7d7d', 71, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 57, 'hand_fee_charged.v1', '\x7b2268617368223a2233323435316562326434313633306230333030303761626531386138616332643935653565666339323939663966393139643136316535333434653430356638222c22626f6479223a7b22706f736974696f6e223a37322c22656e747279223a36382c226576656e74223a7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d7d7d', 72, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 72, 'bank_passed.v1', '\x7b2268617368223a2239383138616561386339323231363533653361613330613436303439623235356330626361623963316431326561356338333730636538653431623431656362222c22626f6479223a7b22706f736974696f6e223a38382c22656e747279223a38372c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a22416e61222c226e6578745f62616e6b6572223a2242656e222c22726561736f6e223a22766f6c756e74617279222c2272657475726e6564223a39303030307d7d7d', 88, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 58, 'hand_started.v1', '\x7b2268617368223a2265353063613736396134303433623034313565643938333265343332626564623630626430346362383561376535373566313535313562666334343734333265222c22626f6479223a7b22706f736974696f6e223a37332c22656e747279223a37332c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e34222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a332c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a332c2266756e646564223a747275652c2262616e6b223a39313030302c22626f78223a313337352c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34303a30305a222c227265636f72646564223a22323032362d30332d31305431323a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c226261746368223a362c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d7d7d7d', 73, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 59, 'shuffled.v1', '\x7b2268617368223a2265666636366330373731636430633930613766653335623931353930336465666533343866343364623832623933376335326638356464306163663731303665222c22626f6479223a7b22706f736974696f6e223a37342c22656e747279223a37332c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 74, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 60, 'pack_cut.v1', '\x7b2268617368223a2239663532396630343564346534666165653665616164613565323162633061653465653434323336656435313261653733613238636666356465336263623337222c22626f6479223a7b22706f736974696f6e223a37352c22656e747279223a37352c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34303a30305a222c227265636f72646564223a22323032362d30332d31305431323a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a22446576227d7d7d7d', 75, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 61, 'layout_dealt.v1', '\x7b2268617368223a2264613161613634653364303265383939323366656431626662646431303330623962633661303363383133386339396661353236343539306166343961633361222c22626f6479223a7b22706f736974696f6e223a37362c22656e747279223a37362c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34303a30305a222c227265636f72646564223a22323032362d30332d31305431323a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d7d7d7d7d', 76, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 62, 'bet_placed.v1', '\x7b2268617368223a2236633435376666333062633938336662363066623733343738326431383965653235633937663531363835306635656234303839626465306362653537303364222c22626f6479223a7b22706f736974696f6e223a37372c22656e747279223a37372c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a3530302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a3530302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34303a30305a222c227265636f72646564223a22323032362d30332d31305431323a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a3530302c226f6e223a2232222c22616761696e7374223a2235227d7d7d7d', 77, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 63, 'irregularity_noted.v1', '\x7b2268617368223a2262376131663432666130356434643862306161623134376438343233333538373333376430393062653662336539353137316466636334323762623164323233222c22626f6479223a7b22706f736974696f6e223a37382c22656e747279223a37382c226576656e74223a7b2274797065223a226972726567756c61726974795f6e6f746564222c2268616e64223a224d312e312e34222c226b696e64223a22666c61736865645f63617264222c226e6f7465223a227365656e227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34303a30305a222c227265636f72646564223a22323032362d30332d31305431323a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226e6f74655f6972726567756c6172697479222c226b696e64223a22666c61736865645f63617264222c226e6f7465223a227365656e227d7d7d7d', 78, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 64, 'bet_returned.v1', '\x7b2268617368223a2232626634386339353638653237626564373837613865346639323335366164653132363431623362343661623836353830333865376361663535616339313030222c22626f6479223a7b22706f736974696f6e223a37392c22656e747279223a37392c226576656e74223a7b2274797065223a226265745f72657475726e6564222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a3530302c226361757365223a2268616e645f766f69646564227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34303a30305a222c227265636f72646564223a22323032362d30332d31305431323a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22766f69645f68616e64222c22726561736f6e223a22746865207461626c65742069732064656164227d7d7d7d', 79, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 65, 'hand_voided.v1', '\x7b2268617368223a2264343434313338383039333765626439343939306331383564333562343164623531643465633233323463303964636333343866663663333336333530346366222c22626f6479223a7b22706f736974696f6e223a38302c22656e747279223a37392c226576656e74223a7b2274797065223a2268616e645f766f69646564222c2268616e64223a224d312e312e34222c226361757365223a226d69736465616c222c22726561736f6e223a22746865207461626c65742069732064656164227d7d7d', 80, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 66, 'cash_counted.v1', '\x7b2268617368223a2264646438363766643364386361363338373163303361353461393639656532633565323736653539613336396564643638616562313330336164633034666533222c22626f6479223a7b22706f736974696f6e223a38312c22656e747279223a38312c226576656e74223a7b2274797065223a22636173685f636f756e746564222c226f66223a22626f78222c226578706563746564223a313337352c22636f756e746564223a313237352c2276617269616e6365223a2d3130307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34323a30305a222c227265636f72646564223a22323032362d30332d31305431323a34323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72222c226261746368223a322c22636f6d6d616e64223a7b2274797065223a22636f756e745f63617368222c226f66223a22626f78222c22636f756e746564223a313237352c227769746e6573736564223a313237357d7d7d7d', 81, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 67, 'cutter_relieved.v1', '\x7b2268617368223a2262666633346136663231613532396230623463623730633333336462373735643136346231316539636561363563616565386366623263326563313734323663222c22626f6479223a7b22706f736974696f6e223a38322c22656e747279223a38322c226576656e74223a7b2274797065223a226375747465725f72656c6965766564222c226f7574676f696e67223a224c6565222c22696e636f6d696e67223a224d61727461222c22626f78223a313337357d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34323a30305a222c227265636f72646564223a22323032362d30332d31305431323a34323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a2272656c696576655f637574746572222c22637574746572223a224d61727461227d7d7d7d', 82, NULL);
INSERT INTO public.events VALUES ('site', 9, 'departure_noted.v1', '\x7b2268617368223a2232306133363463326338333765303830646332323839353430303237613232373833333234623931326365613533383162336338363562643165323666643239222c22626f6479223a7b22706f736974696f6e223a38332c22656e747279223a38332c226576656e74223a7b2274797065223a226465706172747572655f6e6f746564222c227461626c65223a224d31222c2273657373696f6e223a312c226b696e64223a226375747465725f6e6f745f6f6e5f7374616666222c2277686f223a224d61727461227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34323a30305a222c227265636f72646564223a22323032362d30332d31305431323a34323a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 83, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 68, 'cash_counted.v1', '\x7b2268617368223a2235636565376466336439343838626461643738383465643336626562383665343832336334313833393039613861353261623661613563303437313034376235222c22626f6479223a7b22706f736974696f6e223a38342c22656e747279223a38342c226576656e74223a7b2274797065223a22636173685f636f756e746564222c226f66223a2262616e6b222c226578706563746564223a39313030302c22636f756e746564223a39303530302c2276617269616e6365223a2d3530307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34343a30305a222c227265636f72646564223a22323032362d30332d31305431323a34343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72222c226261746368223a322c22636f6d6d616e64223a7b2274797065223a22636f756e745f63617368222c226f66223a2262616e6b222c22636f756e746564223a39303530302c227769746e6573736564223a39303530307d7d7d7d', 84, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 69, 'bank_restated.v1', '\x7b2268617368223a2261616336383531313634623462353535653537303437336636633362326531616137373631613963666632323238363938616361363137613230303533316162222c22626f6479223a7b22706f736974696f6e223a38352c22656e747279223a38352c226576656e74223a7b2274797065223a2262616e6b5f7265737461746564222c2262616e6b6572223a22416e61222c22776173223a39313030302c2262616e6b223a39303530302c22726561736f6e223a22617320636f756e746564227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431323a34343a30305a222c227265636f72646564223a22323032362d30332d31305431323a34343a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72222c22636f6d6d616e64223a7b2274797065223a22726573746174655f62616e6b222c22726561736f6e223a22617320636f756e746564227d7d7d7d', 85, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 70, 'gap_recorded.v1', '\x7b2268617368223a2266373338363762343934316264363930373037363066656564663966346133653965336263363438383636333666633064373737313962316539363065613064222c22626f6479223a7b22706f736974696f6e223a38362c22656e747279223a38362c226576656e74223a7b2274797065223a226761705f7265636f72646564222c22626567616e223a22323032362d30332d31305431323a34363a30305a222c22656e646564223a22323032362d30332d31305431333a30363a30305a222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2262616e6b6572223a22416e61222c2262616e6b223a39303030302c22626f78223a313337352c2266656573223a3330302c22686f7573655f7368617265223a3230302c22726561736f6e223a22746865207461626c65742066656c6c222c2262616e6b65725f776173223a22416e61222c2262616e6b5f776173223a39303530302c22626f785f776173223a313337357d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a30363a30305a222c227265636f72646564223a22323032362d30332d31305431333a30363a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72222c22636f6d6d616e64223a7b2274797065223a227265636f72645f676170222c22626567616e223a22323032362d30332d31305431323a34363a30305a222c22656e646564223a22323032362d30332d31305431333a30363a30305a222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c22726561736f6e223a22746865207461626c65742066656c6c222c2262616e6b223a39303030302c22626f78223a313337352c2262616e6b6572223a22416e61222c2266656573223a3330302c22686f7573655f7368617265223a3230302c226174223a22323032362d30332d31305431333a30363a30305a227d7d7d7d', 86, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 71, 'cutter_settled.v1', '\x7b2268617368223a2235393439313562643939346262333334313030343765303031613037643338386136663061386134643534663736616161336431646639333462643030653336222c22626f6479223a7b22706f736974696f6e223a38372c22656e747279223a38372c226576656e74223a7b2274797065223a226375747465725f736574746c6564222c2262616e6b6572223a22416e61222c22637574746572223a224d61727461222c22686f7573655f7368617265223a3638372c2262616e6b65725f7368617265223a3638387d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a30383a30305a222c227265636f72646564223a22323032362d30332d31305431333a30383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c226261746368223a332c22636f6d6d616e64223a7b2274797065223a22706173735f62616e6b227d7d7d7d', 87, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 73, 'player_unseated.v1', '\x7b2268617368223a2235363564336237336136663835626261623936633432653736656563623138343361393836613935366637346162643261313234396566376438666337623236222c22626f6479223a7b22706f736974696f6e223a38392c22656e747279223a38392c226576656e74223a7b2274797065223a22706c617965725f756e736561746564222c22706c61796572223a22446576227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a30383a30305a222c227265636f72646564223a22323032362d30332d31305431333a30383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22756e736561745f706c61796572222c22706c61796572223a22446576227d7d7d7d', 89, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 74, 'bank_passed.v1', '\x7b2268617368223a2236393066333764373935623165366234333433303533643231333433396664633132373365353365623333303737663663393730663038623334323534343231222c22626f6479223a7b22706f736974696f6e223a39302c22656e747279223a39302c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a2242656e222c226e6578745f62616e6b6572223a6e756c6c2c22726561736f6e223a227461626c655f636c6f736564222c2272657475726e6564223a307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a30383a30305a222c227265636f72646564223a22323032362d30332d31305431333a30383a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f7461626c65227d7d7d7d', 90, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 75, 'table_closed.v1', '\x7b2268617368223a2239366235303438613934376634386662313963303535316637336130303861396336666137653933643065346634386633346635363464323731613934333532222c22626f6479223a7b22706f736974696f6e223a39312c22656e747279223a39302c226576656e74223a7b2274797065223a227461626c655f636c6f736564227d7d7d', 91, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 1, 'table_opened.v1', '\x7b2268617368223a2237373030316138653765626535333336666435323832393133303532383533396366636161333164313737326234643031613637666464646630613935396465222c22626f6479223a7b22706f736974696f6e223a39322c22656e747279223a39322c226576656e74223a7b2274797065223a227461626c655f6f70656e6564222c227461626c65223a224231222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a2262616e6b65725f616e645f62726f6b6572222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a302c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a6e756c6c7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c226261746368223a31352c22636f6d6d616e64223a7b2274797065223a226f70656e5f7461626c65222c2267616d65223a2262616e6b65725f616e645f62726f6b6572227d7d7d7d', 92, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 2, 'player_seated.v1', '\x7b2268617368223a2239376562393930356332323866656366346262313735326263646562633062323262313964383636323630303933626263666132346365653166613234323839222c22626f6479223a7b22706f736974696f6e223a39332c22656e747279223a39332c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22416e61222c2273656174223a317d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22416e61222c2273656174223a317d7d7d7d', 93, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 3, 'player_seated.v1', '\x7b2268617368223a2262313038323139346131386139633862653263336635303535616631623535366136326163653935383830383461653231643164386362636636303737623866222c22626f6479223a7b22706f736974696f6e223a39342c22656e747279223a39342c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2242656e222c2273656174223a327d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2242656e222c2273656174223a327d7d7d7d', 94, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 4, 'player_seated.v1', '\x7b2268617368223a2234616264303566653462636133386230333639366362313362306465336165356631373763313164366632633730656366373262306261636530386364623338222c22626f6479223a7b22706f736974696f6e223a39352c22656e747279223a39352c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2243686f222c2273656174223a337d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2243686f222c2273656174223a337d7d7d7d', 95, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 5, 'cards_cut_for_bank.v1', '\x7b2268617368223a2238356364613632653264613065316231643766323735643634373932303933383131393361623834346461376137633865623161306231633836383863636433222c22626f6479223a7b22706f736974696f6e223a39362c22656e747279223a39362c226576656e74223a7b2274797065223a2263617264735f6375745f666f725f62616e6b222c226361726473223a7b22416e61223a224168222c2242656e223a223268222c2243686f223a223368227d2c2262657374223a5b22416e61225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226375745f666f725f62616e6b222c226361726473223a7b22416e61223a224168222c2242656e223a223268222c2243686f223a223368227d7d7d7d7d', 96, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 6, 'banker_chosen.v1', '\x7b2268617368223a2262383331373639306439323638653934343665643464353639366363373364366431383736353763623535663266613537353030653765336363636262653538222c22626f6479223a7b22706f736974696f6e223a39372c22656e747279223a39362c226576656e74223a7b2274797065223a2262616e6b65725f63686f73656e222c22706c61796572223a22416e61227d7d7d', 97, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 7, 'bank_funded.v1', '\x7b2268617368223a2264393863643861666637353232386161633539663532346461363266613966663834653535666638396437346466636635616534363764343861643063323337222c22626f6479223a7b22706f736974696f6e223a39382c22656e747279223a39382c226576656e74223a7b2274797065223a2262616e6b5f66756e646564222c2262616e6b6572223a22416e61222c22616d6f756e74223a31303030307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a2266756e645f62616e6b222c22616d6f756e74223a31303030307d7d7d7d', 98, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 8, 'limits_set.v1', '\x7b2268617368223a2239616539613530306663623365346464666538313133656563323838646362336434376534333266636137393430626366333737646162323461316462363963222c22626f6479223a7b22706f736974696f6e223a39392c22656e747279223a39392c226576656e74223a7b2274797065223a226c696d6974735f736574222c226d696e5f626574223a3130302c226d61785f626574223a353030307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a227365745f6c696d697473222c226d696e5f626574223a3130302c226d61785f626574223a353030307d7d7d7d', 99, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 9, 'hand_started.v1', '\x7b2268617368223a2264333032396638663539383938343730303364653737366531366439363837623663633066373630396431366434323862316231636330373334363934613132222c22626f6479223a7b22706f736974696f6e223a3130302c22656e747279223a3130302c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a2242312e312e31222c226f70656e696e67223a7b227461626c65223a224231222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a2262616e6b65725f616e645f62726f6b6572222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a302c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a6e756c6c2c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a337d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a31303030302c22626f78223a302c226c696d697473223a7b226d696e5f626574223a3130302c226d61785f626574223a353030307d2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d7d7d7d', 100, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 10, 'shuffled.v1', '\x7b2268617368223a2232656462336236356561383131666466303034633537393038356563616637613266366330383561376335633234336538386630663661656533613165663037222c22626f6479223a7b22706f736974696f6e223a3130312c22656e747279223a3130302c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 101, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 11, 'pack_cut.v1', '\x7b2268617368223a2235346162613631326162616162623262383932626463393561386663376566326234393633633466613962346334323538643634313138373362623739616630222c22626f6479223a7b22706f736974696f6e223a3130322c22656e747279223a3130322c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a2243686f227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a2243686f227d7d7d7d', 102, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 12, 'piles_dealt.v1', '\x7b2268617368223a2265326565663039323638356366643264323537383865366161376336663937616364653834393534383036366265653733626665613965313138633162616365222c22626f6479223a7b22706f736974696f6e223a3130332c22656e747279223a3130332c226576656e74223a7b2274797065223a2270696c65735f6465616c74222c2270696c6573223a332c22646561645f63617264735f756e7365656e223a317d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226465616c5f70696c6573227d7d7d7d', 103, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 13, 'bet_placed.v1', '\x7b2268617368223a2237323134346461643431616138363130343936343635613235343033636366613762643162393330306364333364653030633235663861373533303866646561222c22626f6479223a7b22706f736974696f6e223a3130342c22656e747279223a3130342c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2270696c65222c227374616b65223a3530302c226c656773223a7b2261223a7b226b696e64223a2270696c65222c227374616b65223a3530302c2270696c65223a317d7d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2270696c65222c22626574223a2261222c227374616b65223a3530302c2270696c65223a317d7d7d7d', 104, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 14, 'bets_closed.v1', '\x7b2268617368223a2234356330393865326237353833663233626237626330303639323631613631333434313365356336303966373266663261373665623934376337346162333130222c22626f6479223a7b22706f736974696f6e223a3130352c22656e747279223a3130352c226576656e74223a7b2274797065223a22626574735f636c6f736564222c2262616e6b65725f70696c65223a327d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473222c2262616e6b65725f70696c65223a327d7d7d7d', 105, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 7, 'banker_chosen.v1', '\x7b2268617368223a2234633935366161306565623661313131306665653865373434663232643439623237363138646335393934653635663032323036373530663031383338633137222c22626f6479223a7b22706f736974696f6e223a3230392c22656e747279223a3230382c226576656e74223a7b2274797065223a2262616e6b65725f63686f73656e222c22706c61796572223a22416e61227d7d7d', 209, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 15, 'card_exposed.v1', '\x7b2268617368223a2236656632366265303331313762323963633632663732393063626565323334633961643037303639393965333764343632333537393666323231346338663964222c22626f6479223a7b22706f736974696f6e223a3130362c22656e747279223a3130362c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223963222c2270696c65223a327d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223963222c2270696c65223a327d7d7d7d', 106, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 16, 'card_exposed.v1', '\x7b2268617368223a2238393566616339613666336632663363363736636530333631653562653831353430626462303332633564376233383334333837383166663031663833363238222c22626f6479223a7b22706f736974696f6e223a3130372c22656e747279223a3130372c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a224173222c2270696c65223a312c22776f6e223a5b2261225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a342c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a224173222c2270696c65223a317d7d7d7d', 107, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 17, 'bet_paid.v1', '\x7b2268617368223a2264343831656363326661356533653434616535383665666534333638303032303231666165663836613033666338333961343162373434396431393331643830222c22626f6479223a7b22706f736974696f6e223a3130382c22656e747279223a3130372c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a3530302c22647565223a3530302c2270616964223a3530307d7d7d', 108, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 18, 'hand_completed.v1', '\x7b2268617368223a2233383361313331366432666132643437663239346337346538653939306438326334663032343466353766626166343065363161356464313231386463653231222c22626f6479223a7b22706f736974696f6e223a3130392c22656e747279223a3130372c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a2242312e312e31222c2262616e6b223a393530302c22756e7365656e5f70696c6573223a5b335d7d7d7d', 109, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 19, 'bank_passed.v1', '\x7b2268617368223a2234333164623935633932663136393561646463633263613365366538663666656233303135653638613935303861373138333831363132663164613334373738222c22626f6479223a7b22706f736974696f6e223a3131302c22656e747279223a3130372c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a22416e61222c226e6578745f62616e6b6572223a2242656e222c22726561736f6e223a226163655f7475726e6564222c2272657475726e6564223a393530307d7d7d', 110, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 20, 'bank_passed.v1', '\x7b2268617368223a2264393262396332373032386164386633383434366138373733373931386664336634313332623866366532633931373030336437626531346531316661613132222c22626f6479223a7b22706f736974696f6e223a3131312c22656e747279223a3131312c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a2242656e222c226e6578745f62616e6b6572223a6e756c6c2c22726561736f6e223a227461626c655f636c6f736564222c2272657475726e6564223a307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f7461626c65227d7d7d7d', 111, NULL);
INSERT INTO public.events VALUES ('table/B1/1', 21, 'table_closed.v1', '\x7b2268617368223a2239646436336137336436396266343931303862346231613466373834653832393037393765386331613563306433666333646433356339366130306238636336222c22626f6479223a7b22706f736974696f6e223a3131322c22656e747279223a3131312c226576656e74223a7b2274797065223a227461626c655f636c6f736564227d7d7d', 112, NULL);
INSERT INTO public.events VALUES ('site', 10, 'departure_noted.v1', '\x7b2268617368223a2239373931373937623765383633363835353564343732613835623530646239376262343562623365353733373730623630336635343836343631643837313164222c22626f6479223a7b22706f736974696f6e223a3131332c22656e747279223a3131332c226576656e74223a7b2274797065223a226465706172747572655f6e6f746564222c227461626c65223a224231222c2273657373696f6e223a312c226b696e64223a226f746865725f7465726d73227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 113, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 1, 'table_opened.v1', '\x7b2268617368223a2266333866383235626336613437636535643434646461333663663530373864616632646562363966653765653031396463393634616132306635396134366632222c22626f6479223a7b22706f736974696f6e223a3131342c22656e747279223a3131342c226576656e74223a7b2274797065223a227461626c655f6f70656e6564222c227461626c65223a224131222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226163655f64657563655f6a61636b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a302c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a6e756c6c7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c226261746368223a31312c22636f6d6d616e64223a7b2274797065223a226f70656e5f7461626c65222c2267616d65223a226163655f64657563655f6a61636b227d7d7d7d', 114, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 2, 'position_carried.v1', '\x7b2268617368223a2237636330393537636166386261383166393336666361323331333337353665646434366238333261383037356433316165363565653732303662653133333263222c22626f6479223a7b22706f736974696f6e223a3131352c22656e747279223a3131352c226576656e74223a7b2274797065223a22706f736974696f6e5f63617272696564222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a337d2c2262616e6b6572223a22416e61222c2262616e6b223a353030302c22626f78223a302c226465616c73223a302c2268616e6473223a302c226c696d697473223a6e756c6c7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a2263617272795f6f766572222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a337d2c2262616e6b6572223a22416e61222c2262616e6b223a353030307d7d7d7d', 115, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 3, 'hand_started.v1', '\x7b2268617368223a2236373165323263316263613231396239323462353538613238306138326434366137306166653035336661663735336434663635626636393431313133643639222c22626f6479223a7b22706f736974696f6e223a3131362c22656e747279223a3131362c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a2241312e312e31222c226f70656e696e67223a7b227461626c65223a224131222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226163655f64657563655f6a61636b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a302c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a6e756c6c2c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a337d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a353030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d7d7d7d', 116, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 4, 'shuffled.v1', '\x7b2268617368223a2237326633393039393862656436393632316132326230373130366564313235623063643461303037356530393537376562396135626539656361323562373836222c22626f6479223a7b22706f736974696f6e223a3131372c22656e747279223a3131362c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 117, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 5, 'pack_cut.v1', '\x7b2268617368223a2237383833373563323763386531363531393763346434366536343663396534306239373737643063306564376439303637636562386565383462333533633563222c22626f6479223a7b22706f736974696f6e223a3131382c22656e747279223a3131382c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a2243686f227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a2243686f227d7d7d7d', 118, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 6, 'piles_dealt.v1', '\x7b2268617368223a2232613138646362353064613535333735353638323465623238313438643732303437346332326132323730626130623761393736306562313035613235393264222c22626f6479223a7b22706f736974696f6e223a3131392c22656e747279223a3131392c226576656e74223a7b2274797065223a2270696c65735f6465616c74222c2270696c6573223a332c22646561645f63617264735f756e7365656e223a337d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226465616c5f70696c6573227d7d7d7d', 119, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 7, 'bet_placed.v1', '\x7b2268617368223a2263323735613535393762643531356232346231323439393638396166393865333965393337643764633138373265613038343238346334663665313261383736222c22626f6479223a7b22706f736974696f6e223a3132302c22656e747279223a3132302c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2231222c22706c61796572223a2242656e222c226b696e64223a226e6f5f6163655f64657563655f6a61636b222c227374616b65223a3530302c226c656773223a7b2231223a7b226b696e64223a226e6f5f6163655f64657563655f6a61636b222c227374616b65223a3530307d7d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a226e6f5f6163655f64657563655f6a61636b222c227374616b65223a3530307d7d7d7d', 120, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 8, 'bets_closed.v1', '\x7b2268617368223a2232373838383061313763646630316639613036303862303965303534306463623539306532616638346463363765646261383366646265343936626335383533222c22626f6479223a7b22706f736974696f6e223a3132312c22656e747279223a3132312c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473227d7d7d7d', 121, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 9, 'card_exposed.v1', '\x7b2268617368223a2235346161343038336539653261653162346533653761643465323964343162366235303563656166383235656231346163316339663234313435353761356537222c22626f6479223a7b22706f736974696f6e223a3132322c22656e747279223a3132322c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223963222c2270696c65223a317d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223963222c2270696c65223a317d7d7d7d', 122, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 10, 'card_exposed.v1', '\x7b2268617368223a2234343539323433316638626237363230613234383031306336366463623764393961313364326436343239303964323463633066356263393637383963356239222c22626f6479223a7b22706f736974696f6e223a3132332c22656e747279223a3132332c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a224a64222c2270696c65223a327d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a224a64222c2270696c65223a327d7d7d7d', 123, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 11, 'card_exposed.v1', '\x7b2268617368223a2230623862306533373937306439653539363036623663303735356235306532326162616563373465316435396638666537636531383863656634393964646263222c22626f6479223a7b22706f736974696f6e223a3132342c22656e747279223a3132342c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223468222c2270696c65223a332c226c6f7374223a5b2231225d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a332c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223468222c2270696c65223a337d7d7d7d', 124, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 12, 'bet_collected.v1', '\x7b2268617368223a2235363262646666343633663063623132396631366461346163616465613933373963303139646265333037633962636535643566343965343834323630306434222c22626f6479223a7b22706f736974696f6e223a3132352c22656e747279223a3132342c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2231222c22706c61796572223a2242656e222c227374616b65223a3530307d7d7d', 125, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 13, 'hand_completed.v1', '\x7b2268617368223a2231306238646430363161333439643762323165376266643966366538333935646363653830663865343866663039313865623264666662343635363037383762222c22626f6479223a7b22706f736974696f6e223a3132362c22656e747279223a3132342c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a2241312e312e31222c2262616e6b223a353530307d7d7d', 126, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 14, 'bank_passed.v1', '\x7b2268617368223a2232363462363731323066616630336237303762313134333035623964316430653763643530643134313161646464306434373835356435376131633661326631222c22626f6479223a7b22706f736974696f6e223a3132372c22656e747279223a3132372c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a22416e61222c226e6578745f62616e6b6572223a6e756c6c2c22726561736f6e223a227461626c655f636c6f736564222c2272657475726e6564223a353530307d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f7461626c65227d7d7d7d', 127, NULL);
INSERT INTO public.events VALUES ('table/A1/1', 15, 'table_closed.v1', '\x7b2268617368223a2231353664663065613064363936333364646431643266626437366364636133336236373638373763376635323830646336643035666662373137323937633066222c22626f6479223a7b22706f736974696f6e223a3132382c22656e747279223a3132372c226576656e74223a7b2274797065223a227461626c655f636c6f736564227d7d7d', 128, NULL);
INSERT INTO public.events VALUES ('site', 11, 'departure_noted.v1', '\x7b2268617368223a2262633737303363343133363263343330343361313462663930353136313636376265346232333636393465343436366636663539623630346666343137636133222c22626f6479223a7b22706f736974696f6e223a3132392c22656e747279223a3132392c226576656e74223a7b2274797065223a226465706172747572655f6e6f746564222c227461626c65223a224131222c2273657373696f6e223a312c226b696e64223a226f746865725f7465726d73227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431333a34303a30305a222c227265636f72646564223a22323032362d30332d31305431333a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 129, NULL);
INSERT INTO public.events VALUES ('players', 2, 'player_registered.v1', '\x7b2268617368223a2264656534613163353234303562323464343233303630333232383231343761353536333039383333356632336364353130333163616638316264646264333165222c22626f6479223a7b22706f736974696f6e223a3133302c22656e747279223a3133302c226576656e74223a7b2274797065223a22706c617965725f72656769737465726564222c22706c61796572223a22705f66346434383266326261306666383232222c22636f6d6d69746d656e74223a2239663462373636623634353463633633376233393139656238646231353466656238343661376630306239363635393036666436396631616430623138636236227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 130, NULL);
INSERT INTO public.events VALUES ('players', 3, 'player_registered.v1', '\x7b2268617368223a2264366139366530313037383937373164646564386463353465306432623462353966386565623533303261653137303738313561386639363464656132353261222c22626f6479223a7b22706f736974696f6e223a3133312c22656e747279223a3133312c226576656e74223a7b2274797065223a22706c617965725f72656769737465726564222c22706c61796572223a22705f34373364376631326365303139313737222c22636f6d6d69746d656e74223a2231613761316632626463323765383962663338316430386231333561666631343830616464353338336236636133653437633764643730356134613264336233227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 131, NULL);
INSERT INTO public.events VALUES ('players', 4, 'player_registered.v1', '\x7b2268617368223a2237393136313435393638323133626564366337316632313935616432653839336535393732393863353431343463656433646664666464393931363937303537222c22626f6479223a7b22706f736974696f6e223a3133322c22656e747279223a3133322c226576656e74223a7b2274797065223a22706c617965725f72656769737465726564222c22706c61796572223a22705f30626531633238303666643338663662222c22636f6d6d69746d656e74223a2265376163633362303333356238643234613639636365383562353233366466383233666363613036316163343362653662396434343562393938373836396632227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 132, NULL);
INSERT INTO public.events VALUES ('players', 5, 'player_registered.v1', '\x7b2268617368223a2231343564336638366132313164613961653766333332366432356230323466323131363864653133353465326535653439653138653262623331383232336164222c22626f6479223a7b22706f736974696f6e223a3133332c22656e747279223a3133332c226576656e74223a7b2274797065223a22706c617965725f72656769737465726564222c22706c61796572223a22705f39336230326637353631393832353539222c22636f6d6d69746d656e74223a2266636131656634386338663530373162383261333730353837333263353066613530363534353034336664653965656639656364643533303432653134636336227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 133, NULL);
INSERT INTO public.events VALUES ('players', 6, 'player_revised.v1', '\x7b2268617368223a2235636339613036313931323039383937646539333035623632636638383831313039616236303866626261636263636434623464363438363361383531313332222c22626f6479223a7b22706f736974696f6e223a3133342c22656e747279223a3133342c226576656e74223a7b2274797065223a22706c617965725f72657669736564222c22706c61796572223a22705f30626531633238303666643338663662222c22636f6d6d69746d656e74223a2266306364316335383932613464623437663439656432373532633530303961353065326265323666303763316135386232346463386263623533373662613934227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 134, NULL);
INSERT INTO public.events VALUES ('players', 7, 'player_merged.v1', '\x7b2268617368223a2233396239613931626539373535633536376638383163376461386665613931333336366361353636396534653164393932323837623835616331666661353133222c22626f6479223a7b22706f736974696f6e223a3133352c22656e747279223a3133352c226576656e74223a7b2274797065223a22706c617965725f6d6572676564222c22706c61796572223a22705f30626531633238303666643338663662222c22696e746f223a22705f34373364376631326365303139313737227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 135, NULL);
INSERT INTO public.events VALUES ('players', 8, 'merge_undone.v1', '\x7b2268617368223a2235373035613739666465393165626566613538313839313931663433373662383965376130336164333131363634613738373430633061646433383838396537222c22626f6479223a7b22706f736974696f6e223a3133362c22656e747279223a3133362c226576656e74223a7b2274797065223a226d657267655f756e646f6e65222c22706c61796572223a22705f30626531633238303666643338663662227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 136, NULL);
INSERT INTO public.events VALUES ('players', 9, 'player_merged.v1', '\x7b2268617368223a2263643265616361616338623366386661646438326339656536393737363962333336396562663738316234346432393364303631333063303861373133663830222c22626f6479223a7b22706f736974696f6e223a3133372c22656e747279223a3133372c226576656e74223a7b2274797065223a22706c617965725f6d6572676564222c22706c61796572223a22705f30626531633238303666643338663662222c22696e746f223a22705f66346434383266326261306666383232227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 137, NULL);
INSERT INTO public.events VALUES ('players', 10, 'told_apart.v1', '\x7b2268617368223a2238333064393332343330656333323639333438323937666335373031633262663366333934336666393535626433313865316264386230356437303766663064222c22626f6479223a7b22706f736974696f6e223a3133382c22656e747279223a3133382c226576656e74223a7b2274797065223a22746f6c645f6170617274222c22706c61796572223a22705f66346434383266326261306666383232222c226f74686572223a22705f34373364376631326365303139313737227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 138, NULL);
INSERT INTO public.events VALUES ('players', 11, 'name_linked.v1', '\x7b2268617368223a2236653339613763613161336363333137653265623362316466326565313465663465643861373330336133343831313535653139373234376562646465393462222c22626f6479223a7b22706f736974696f6e223a3133392c22656e747279223a3133392c226576656e74223a7b2274797065223a226e616d655f6c696e6b6564222c22706c61796572223a22705f66346434383266326261306666383232222c226e616d65223a2243686f227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 139, NULL);
INSERT INTO public.events VALUES ('players', 12, 'name_linked.v1', '\x7b2268617368223a2261353731353832643462343831353737336638643265646435323937656632383232366332383663333466663864616630623335646132613335333833393636222c22626f6479223a7b22706f736974696f6e223a3134302c22656e747279223a3134302c226576656e74223a7b2274797065223a226e616d655f6c696e6b6564222c22706c61796572223a22705f66346434383266326261306666383232222c226e616d65223a22446576227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 140, NULL);
INSERT INTO public.events VALUES ('players', 13, 'name_unlinked.v1', '\x7b2268617368223a2265643433623334326335393263393163336234653233646161316133613439336633363530393764336165353131663530356465613935373635363365346564222c22626f6479223a7b22706f736974696f6e223a3134312c22656e747279223a3134312c226576656e74223a7b2274797065223a226e616d655f756e6c696e6b6564222c22706c61796572223a22705f66346434383266326261306666383232222c226e616d65223a22446576227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 141, NULL);
INSERT INTO public.events VALUES ('players', 14, 'player_barred.v1', '\x7b2268617368223a2262666131643433376666346232316237393166383066646262333265393062363665343336383662656134373836636563353066353031333231313962363838222c22626f6479223a7b22706f736974696f6e223a3134322c22656e747279223a3134322c226576656e74223a7b2274797065223a22706c617965725f626172726564222c22706c61796572223a22705f34373364376631326365303139313737222c22626172223a312c2266697273745f646179223a22323032362d30332d3130222c226c6173745f646179223a6e756c6c2c22636f6d6d69746d656e74223a2262623364656664373635343164393566353131373636373738636332633230316539306339643765316663373430386334363563343761383636316638313063227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 142, NULL);
INSERT INTO public.events VALUES ('players', 15, 'bar_lifted.v1', '\x7b2268617368223a2236636239613832346536613264373634396539616230653732366362653236626339656234626136366339633433666462353733616235656530626265666630222c22626f6479223a7b22706f736974696f6e223a3134332c22656e747279223a3134332c226576656e74223a7b2274797065223a226261725f6c6966746564222c22706c61796572223a22705f34373364376631326365303139313737222c22626172223a312c226c6966746564223a22323032362d30332d31305431343a31303a30305a222c22636f6d6d69746d656e74223a2232376566643438346438613038343662393235346532313939663732656332333163633065653930653834303736343836316139313430643061666631373835227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 143, NULL);
INSERT INTO public.events VALUES ('players', 16, 'player_erased.v1', '\x7b2268617368223a2262633738376465613163303639643464356164376339353866383861366430356363613036393364346336366564623632393536353166326264656136353431222c22626f6479223a7b22706f736974696f6e223a3134342c22656e747279223a3134342c226576656e74223a7b2274797065223a22706c617965725f657261736564222c22706c61796572223a22705f39336230326637353631393832353539222c22726561736f6e223a2261736b656420746f20626520666f72676f7474656e227d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31305431343a31303a30305a222c227265636f72646564223a22323032362d30332d31305431343a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 144, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.2', 1, 'mispay_settled.v2', '\x7b2268617368223a2238646166623537303037363665373938396264333535393933666338313139313732393236306530666339653236643464376334373161613637363538633738222c22626f6479223a7b22706f736974696f6e223a3134352c22656e747279223a3134352c226576656e74223a7b2274797065223a226d69737061795f736574746c6564222c2268616e64223a224d312e312e32222c22737461727473223a32362c22706c617965645f6f6e223a22323032362d30332d3130222c22626574223a2261222c22706c61796572223a2242656e222c2262616e6b6572223a22416e61222c22616d6f756e74223a3530302c22686f77223a22726570616964222c22726561736f6e223a226174207468652063616765227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 145, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 1, 'amendment_proposed.v2', '\x7b2268617368223a2232613366666530323432373332356239646264626236343239653936343939653466303566653433666434333166333639656461376362376331373437303266222c22626f6479223a7b22706f736974696f6e223a3134362c22656e747279223a3134362c226576656e74223a7b2274797065223a22616d656e646d656e745f70726f706f736564222c2268616e64223a224d312e312e33222c226e756d626572223a312c22726561736f6e223a227365656e206f6e2063616d657261222c226368616e6765223a7b2262657473223a7b2262223a6e756c6c7d7d2c22646966666572656e6365223a7b22706c6179657273223a7b22446576223a2d323030302c22416e61223a323030307d2c22686f757365223a302c22637574223a302c22686f7573655f7368617265223a302c2262616e6b65725f7368617265223a302c2268616e645f666565223a307d7d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 146, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 2, 'amendment_rejected.v1', '\x7b2268617368223a2266613061313538343837666236383137393565616135323030323733656363323239666339393662396333393838633639333231313065333530613732623539222c22626f6479223a7b22706f736974696f6e223a3134372c22656e747279223a3134372c226576656e74223a7b2274797065223a22616d656e646d656e745f72656a6563746564222c2268616e64223a224d312e312e33222c226e756d626572223a312c22726561736f6e223a2274686520626574206973206f6e2063616d657261227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 147, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 3, 'mispay_found.v2', '\x7b2268617368223a2266393365336662363637383030303039313530613036363235353638386266656533386636306538356265393538613935356337396230613934396337663539222c22626f6479223a7b22706f736974696f6e223a3134382c22656e747279223a3134382c226576656e74223a7b2274797065223a226d69737061795f666f756e64222c22737461727473223a34352c22706c617965645f6f6e223a22323032362d30332d3130222c226d6973706179223a7b2274797065223a226d69737061795f7265636f72646564222c2268616e64223a224d312e312e33222c22626574223a2262222c22706c61796572223a22446576222c2262616e6b6572223a22416e61222c22647565223a323030302c2270616964223a323530302c2266726f6d5f62616e6b223a66616c73652c22726561736f6e223a2261206368697020746f6f206d616e79227d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 148, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 4, 'amendment_proposed.v2', '\x7b2268617368223a2234383635316235313935356530643361396361383466356335356634303064623761363336656464363139353633613431383032333161616536396233646138222c22626f6479223a7b22706f736974696f6e223a3134392c22656e747279223a3134392c226576656e74223a7b2274797065223a22616d656e646d656e745f70726f706f736564222c2268616e64223a224d312e312e33222c226e756d626572223a322c22726561736f6e223a227365656e206f6e2063616d657261222c226368616e6765223a7b2262657473223a7b2261223a7b227374616b65223a323030307d7d7d2c22646966666572656e6365223a7b22706c6179657273223a7b2242656e223a313030302c22416e61223a2d313030307d2c22686f757365223a302c22637574223a302c22686f7573655f7368617265223a302c2262616e6b65725f7368617265223a302c2268616e645f666565223a307d7d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 149, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 5, 'amendment_approved.v2', '\x7b2268617368223a2239303836346436636535346566333038643333313966616439313036396666663439666334323265383765306464363961383837656531316530363166393864222c22626f6479223a7b22706f736974696f6e223a3135302c22656e747279223a3135302c226576656e74223a7b2274797065223a22616d656e646d656e745f617070726f766564222c2268616e64223a224d312e312e33222c226e756d626572223a322c22737461727473223a34352c22706c617965645f6f6e223a22323032362d30332d3130222c22726561736f6e223a227365656e206f6e2063616d657261222c2270726f706f7365645f6279223a2261756469746f72222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a322c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a322c2266756e646564223a747275652c2262616e6b223a39343030302c22626f78223a313337352c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d2c22736372697074223a5b7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d2c7b2274797065223a22637574222c22706c61796572223a22446576227d2c7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d7d2c7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d2c7b2274797065223a22706c6163655f626574222c22706c61796572223a22446576222c226b696e64223a2263726973735f63726f7373222c22626574223a2262222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d2c7b2274797065223a22636c6f73655f62657473227d2c7b2274797065223a226578706f7365222c2263617264223a224b63227d2c7b2274797065223a226578706f7365222c2263617264223a223268227d5d2c226265666f7265223a5b7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e33222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a322c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a322c2266756e646564223a747275652c2262616e6b223a39343030302c22626f78223a313337352c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d2c7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2262222c22706c61796572223a22446576222c226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226c656773223a7b2262223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c7b2274797065223a22626574735f636c6f736564227d2c7b2274797065223a22636172645f6578706f736564222c2263617264223a224b63227d2c7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261222c2262225d7d2c7b2274797065223a226265745f70616964222c22626574223a2262222c22706c61796572223a22446576222c227374616b65223a323030302c22647565223a323030302c2270616964223a323030307d2c7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a313030302c22647565223a313030302c2270616964223a313030307d2c7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e33222c2262616e6b223a39313030307d2c7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d5d2c226166746572223a5b7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e33222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a322c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a322c2266756e646564223a747275652c2262616e6b223a39343030302c22626f78223a313337352c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d2c7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2262222c22706c61796572223a22446576222c226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226c656773223a7b2262223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a323030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c7b2274797065223a22626574735f636c6f736564227d2c7b2274797065223a22636172645f6578706f736564222c2263617264223a224b63227d2c7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261222c2262225d7d2c7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a323030302c22647565223a323030302c2270616964223a323030307d2c7b2274797065223a226265745f70616964222c22626574223a2262222c22706c61796572223a22446576222c227374616b65223a323030302c22647565223a323030302c2270616964223a323030307d2c7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e33222c2262616e6b223a39303030307d2c7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d5d2c22646966666572656e6365223a7b22706c6179657273223a7b2242656e223a313030302c22416e61223a2d313030307d2c22686f757365223a302c22637574223a302c22686f7573655f7368617265223a302c2262616e6b65725f7368617265223a302c2268616e645f666565223a307d2c2263617368223a226f776564227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226c617465227d7d7d', 150, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 6, 'debt_changed.v1', '\x7b2268617368223a2234303233376533336234623635366434393766306433333264636632343436363031656438646438313934653763653138353230363833626432313433306238222c22626f6479223a7b22706f736974696f6e223a3135312c22656e747279223a3135302c226576656e74223a7b2274797065223a22646562745f6368616e676564222c2268616e64223a224d312e312e33222c22737461727473223a34352c22706c617965645f6f6e223a22323032362d30332d3130222c2262616e6b6572223a22416e61222c22706c61796572223a2242656e222c22676170223a2d313030307d7d7d', 151, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.3', 7, 'debt_settled.v1', '\x7b2268617368223a2237643336313766306535626637346130646464333234323563373031306137383634363339633964666536623566373633343766383636376137356632396562222c22626f6479223a7b22706f736974696f6e223a3135322c22656e747279223a3135322c226576656e74223a7b2274797065223a22646562745f736574746c6564222c2268616e64223a224d312e312e33222c22737461727473223a34352c22706c617965645f6f6e223a22323032362d30332d3130222c2262616e6b6572223a22416e61222c22706c61796572223a2242656e222c22616d6f756e74223a2d3430302c22686f77223a2270616964222c22726561736f6e223a226174207468652063616765227d2c227374616d70223a7b226279223a2272656c696566222c22766961223a22617069222c226174223a22323032362d30332d31305431343a34303a30305a222c227265636f72646564223a22323032362d30332d31305431343a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 152, NULL);
INSERT INTO public.events VALUES ('case/C1', 1, 'case_opened.v2', '\x7b2268617368223a2261646132363233636534396265653339326637373332656639313362653463383831666461386164326330313930643136653939356361303838653038616639222c22626f6479223a7b22706f736974696f6e223a3135332c22656e747279223a3135332c226576656e74223a7b2274797065223a22636173655f6f70656e6564222c2263617365223a224331222c2268616e64223a6e756c6c2c22636c61696d616e74223a2242656e222c22636c61696d223a22492068616420243530206f6e206974222c22616d6f756e74223a313030302c2263616d657261223a6e756c6c7d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 153, NULL);
INSERT INTO public.events VALUES ('case/C1', 2, 'case_hand_named.v1', '\x7b2268617368223a2262396465313766666363303363386131343836663465386565613834393832613165636463636236636564376361666661346663373934306434353033656533222c22626f6479223a7b22706f736974696f6e223a3135342c22656e747279223a3135342c226576656e74223a7b2274797065223a22636173655f68616e645f6e616d6564222c2263617365223a224331222c2268616e64223a224d312e312e31227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 154, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.1', 1, 'hand_disputed.v1', '\x7b2268617368223a2239343365613963646262656165346161346335376364323135346566653831303438646134333963653137396132666364623434643962313064323936333964222c22626f6479223a7b22706f736974696f6e223a3135352c22656e747279223a3135352c226576656e74223a7b2274797065223a2268616e645f6469737075746564222c2268616e64223a224d312e312e31222c2263617365223a224331227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 155, NULL);
INSERT INTO public.events VALUES ('case/C1', 3, 'case_noted.v1', '\x7b2268617368223a2233623262373736313334323339663461313133663464643333366539656532646464653535623430393663656565613363666232396262383836353063376564222c22626f6479223a7b22706f736974696f6e223a3135362c22656e747279223a3135362c226576656e74223a7b2274797065223a22636173655f6e6f746564222c2263617365223a224331222c226e6f7465223a2261736b6564207468652062616e6b6572222c2263616d657261223a2263616d6572612033227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 156, NULL);
INSERT INTO public.events VALUES ('case/C1', 4, 'case_closed.v2', '\x7b2268617368223a2264653638393564613933653034666332333734666664666635333132656538313733396532353838343739373563616362626332346432333436643461373134222c22626f6479223a7b22706f736974696f6e223a3135372c22656e747279223a3135372c226576656e74223a7b2274797065223a22636173655f636c6f736564222c2263617365223a224331222c226f7574636f6d65223a2264656e696564222c22726561736f6e223a226e6f7468696e67206f6e2063616d657261222c22616d656e646d656e74223a6e756c6c7d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 157, NULL);
INSERT INTO public.events VALUES ('case/C1', 5, 'case_reopened.v1', '\x7b2268617368223a2230616564383162633737366664613332373834373935373936326331353637656431376262306239353137663934386634643332653063663233633266633933222c22626f6479223a7b22706f736974696f6e223a3135382c22656e747279223a3135382c226576656e74223a7b2274797065223a22636173655f72656f70656e6564222c2263617365223a224331222c22726561736f6e223a2261207365636f6e642063616d657261227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 158, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.1', 2, 'amendment_proposed.v2', '\x7b2268617368223a2265326664356334646532356634303464353964313866346537346633613463663434653830316337303031376664343431333562333235396238303538643337222c22626f6479223a7b22706f736974696f6e223a3135392c22656e747279223a3135392c226576656e74223a7b2274797065223a22616d656e646d656e745f70726f706f736564222c2268616e64223a224d312e312e31222c226e756d626572223a312c22726561736f6e223a2263616d6572612034222c226368616e6765223a7b2262657473223a7b2261223a7b227374616b65223a353030307d7d7d2c22646966666572656e6365223a7b22706c6179657273223a7b2242656e223a3735302c22416e61223a2d3837357d2c22686f757365223a3132352c22637574223a3235302c22686f7573655f7368617265223a3132352c2262616e6b65725f7368617265223a3132352c2268616e645f666565223a307d2c2263617365223a224331227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 159, NULL);
INSERT INTO public.events VALUES ('case/C1', 6, 'case_closed.v2', '\x7b2268617368223a2263666231633866353531366664306331636432646136366665396633373537623639613638313730663365363234336266396532313038333333323831393063222c22626f6479223a7b22706f736974696f6e223a3136302c22656e747279223a3136302c226576656e74223a7b2274797065223a22636173655f636c6f736564222c2263617365223a224331222c226f7574636f6d65223a22757068656c64222c22726561736f6e223a2263616d6572612034222c22616d656e646d656e74223a312c2272656d656479223a22616d656e646d656e74227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 160, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.1', 3, 'amendment_approved.v2', '\x7b2268617368223a2233346637623636313863306538393865636366636366656333383132373562336635376239383464303739363334303534313738333933623264336537646134222c22626f6479223a7b22706f736974696f6e223a3136312c22656e747279223a3136312c226576656e74223a7b2274797065223a22616d656e646d656e745f617070726f766564222c2268616e64223a224d312e312e31222c226e756d626572223a312c22737461727473223a31302c22706c617965645f6f6e223a22323032362d30332d3130222c22726561736f6e223a2263616d6572612034222c2270726f706f7365645f6279223a2261756469746f72222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a3130303030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d2c22736372697074223a5b7b2274797065223a2273687566666c65222c22706c61796572223a22416e61227d2c7b2274797065223a22637574222c22706c61796572223a22446576227d2c7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d7d2c7b2274797065223a22706c6163655f626574222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a353030302c226f6e223a2232222c22616761696e7374223a2235227d2c7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c22626574223a2262222c227374616b65223a313030302c226f6e223a2235222c22616761696e7374223a2232227d2c7b2274797065223a22706c6163655f626574222c22706c61796572223a22705f36316631313936623337373963363862222c226b696e64223a22636972636c65222c22626574223a2263222c227374616b65223a3530302c226f6e223a2232227d2c7b2274797065223a22636c6f73655f62657473227d2c7b2274797065223a226578706f7365222c2263617264223a223268227d5d2c226265666f7265223a5b7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e31222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a3130303030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d2c7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2262222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2262223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2235222c22616761696e7374223a2232227d7d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c226b696e64223a22636972636c65222c227374616b65223a3530302c226c656773223a7b2263223a7b226b696e64223a22636972636c65222c227374616b65223a3530302c226f6e223a2232227d7d7d2c7b2274797065223a22626574735f636c6f736564227d2c7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261222c2263225d2c226c6f7374223a5b2262225d7d2c7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2262222c22706c61796572223a2243686f222c227374616b65223a313030307d2c7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a343030302c22647565223a343030302c2270616964223a343030307d2c7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2261222c22706c61796572223a2242656e222c22616d6f756e74223a313030307d2c7b2274797065223a226265745f70616964222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c227374616b65223a3530302c22647565223a313530302c2270616964223a313530307d2c7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c22616d6f756e74223a3337357d2c7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e31222c2262616e6b223a39353530307d2c7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d5d2c226166746572223a5b7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e31222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a342c22446576223a357d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a3130303030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d2c7b2274797065223a227061636b5f637574222c22706c61796572223a22446576227d2c7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2242656e222c226b696e64223a2263726973735f63726f7373222c227374616b65223a353030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a353030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2262222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2262223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2235222c22616761696e7374223a2232227d7d7d2c7b2274797065223a226265745f706c61636564222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c226b696e64223a22636972636c65222c227374616b65223a3530302c226c656773223a7b2263223a7b226b696e64223a22636972636c65222c227374616b65223a3530302c226f6e223a2232227d7d7d2c7b2274797065223a22626574735f636c6f736564227d2c7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261222c2263225d2c226c6f7374223a5b2262225d7d2c7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2262222c22706c61796572223a2243686f222c227374616b65223a313030307d2c7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2242656e222c227374616b65223a353030302c22647565223a353030302c2270616964223a353030307d2c7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2261222c22706c61796572223a2242656e222c22616d6f756e74223a313235307d2c7b2274797065223a226265745f70616964222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c227374616b65223a3530302c22647565223a313530302c2270616964223a313530307d2c7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2263222c22706c61796572223a22705f36316631313936623337373963363862222c22616d6f756e74223a3337357d2c7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e31222c2262616e6b223a39343530307d2c7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a22416e61222c22616d6f756e74223a3130307d5d2c22646966666572656e6365223a7b22706c6179657273223a7b2242656e223a3735302c22416e61223a2d3837357d2c22686f757365223a3132352c22637574223a3235302c22686f7573655f7368617265223a3132352c2262616e6b65725f7368617265223a3132352c2268616e645f666565223a307d2c2263617368223a226f776564222c2263617365223a224331227d2c227374616d70223a7b226279223a2272656c696566222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a332c227368696674223a226c617465227d7d7d', 161, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.1', 4, 'debt_changed.v1', '\x7b2268617368223a2232343534303765646232393332666666326166343038353837653064663363353561363061366162393864383831653061363062633465656564363065313836222c22626f6479223a7b22706f736974696f6e223a3136322c22656e747279223a3136312c226576656e74223a7b2274797065223a22646562745f6368616e676564222c2268616e64223a224d312e312e31222c22737461727473223a31302c22706c617965645f6f6e223a22323032362d30332d3130222c2262616e6b6572223a22416e61222c22706c61796572223a2242656e222c22676170223a2d3735307d7d7d', 162, NULL);
INSERT INTO public.events VALUES ('hand/M1.1.1', 5, 'debt_changed.v1', '\x7b2268617368223a2237653531393762343566383262383562363938386432333134376536313630356136356333323031376162646662363465623436363561383066653963336436222c22626f6479223a7b22706f736974696f6e223a3136332c22656e747279223a3136312c226576656e74223a7b2274797065223a22646562745f6368616e676564222c2268616e64223a224d312e312e31222c22737461727473223a31302c22706c617965645f6f6e223a22323032362d30332d3130222c2262616e6b6572223a22416e61222c22706c61796572223a6e756c6c2c22676170223a2d3132357d7d7d', 163, NULL);
INSERT INTO public.events VALUES ('case/C2', 1, 'case_opened.v2', '\x7b2268617368223a2263383130623032613539323838613038323235633836333731336234396634323937646138646636366536633364366433343564336336376631663435343434222c22626f6479223a7b22706f736974696f6e223a3136342c22656e747279223a3136342c226576656e74223a7b2274797065223a22636173655f6f70656e6564222c2263617365223a224332222c2268616e64223a2242312e312e31222c22636c61696d616e74223a2243686f222c22636c61696d223a22727564656e657373222c22616d6f756e74223a302c2263616d657261223a6e756c6c7d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 164, NULL);
INSERT INTO public.events VALUES ('hand/B1.1.1', 1, 'hand_disputed.v1', '\x7b2268617368223a2237316439343535323631373334646139356139666632633835623135313064613861323633313631626530316438343239366133333535336139303262616565222c22626f6479223a7b22706f736974696f6e223a3136352c22656e747279223a3136352c226576656e74223a7b2274797065223a2268616e645f6469737075746564222c2268616e64223a2242312e312e31222c2263617365223a224332227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 165, NULL);
INSERT INTO public.events VALUES ('case/C2', 2, 'case_closed.v2', '\x7b2268617368223a2266386337313230376132393738383066383332633265623661653533366464383764323537373165646466313662313439316562316438343865626662623539222c22626f6479223a7b22706f736974696f6e223a3136362c22656e747279223a3136362c226576656e74223a7b2274797065223a22636173655f636c6f736564222c2263617365223a224332222c226f7574636f6d65223a22757068656c64222c22726561736f6e223a226120726567756c6172222c22616d656e646d656e74223a6e756c6c2c2272656d656479223a22676f6f6477696c6c222c22676f6f6477696c6c223a3530307d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 166, NULL);
INSERT INTO public.events VALUES ('case/C2', 3, 'goodwill_paid.v1', '\x7b2268617368223a2263613066336132346363346538303830636134663631613639373136366234613935356333386333393236373130383430626439656338366134643736396665222c22626f6479223a7b22706f736974696f6e223a3136372c22656e747279223a3136372c226576656e74223a7b2274797065223a22676f6f6477696c6c5f70616964222c2263617365223a224332222c2268616e64223a2242312e312e31222c22706c61796572223a2243686f222c22616d6f756e74223a3530302c2272756c65645f6279223a2261756469746f72227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431353a31303a30305a222c227265636f72646564223a22323032362d30332d31305431353a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 167, NULL);
INSERT INTO public.events VALUES ('site', 12, 'taps_noted.v1', '\x7b2268617368223a2235626439626439383838653561373361613866623739663037326139373266326431613363636232386632636461326338396635303535393064386331393837222c22626f6479223a7b22706f736974696f6e223a3136382c22656e747279223a3136382c226576656e74223a7b2274797065223a22746170735f6e6f746564222c227461626c65223a224d31222c22726561736f6e223a22626f7468207461626c65747320686164206974222c226e6f746573223a5b7b226174223a22323032362d30332d31305431353a34303a30305a222c227461707065645f6279223a22506174222c2266617465223a2264726f70706564222c22776f726473223a22436172642035e299a5222c22636f6d6d616e6473223a225b5d227d5d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431353a34303a30305a222c227265636f72646564223a22323032362d30332d31305431353a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465222c226b6579223a224d312f6e6f746573227d7d7d', 168, '/M1/notes');
INSERT INTO public.events VALUES ('site', 13, 'unsent_play_noted.v1', '\x7b2268617368223a2264616634633337333138346466336137613763666633633231663861333531646361303130613665366234366461353131306338366533376434626265616631222c22626f6479223a7b22706f736974696f6e223a3136392c22656e747279223a3136392c226576656e74223a7b2274797065223a22756e73656e745f706c61795f6e6f746564222c227461626c65223a224d31222c227461626c6574223a227461626c65742d32222c22656e7472696573223a332c2273696e6365223a22323032362d30332d31305431353a34303a30305a227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431353a34303a30305a222c227265636f72646564223a22323032362d30332d31305431353a34303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 169, NULL);
INSERT INTO public.events VALUES ('drop/D1', 1, 'drop_pulled.v1', '\x7b2268617368223a2239303436373732363932646332613432663636303762346661306337666163353531656233396131363566363537363038306565353762626639393064363537222c22626f6479223a7b22706f736974696f6e223a3137302c22656e747279223a3137302c226576656e74223a7b2274797065223a2264726f705f70756c6c6564222c2264726f70223a224431222c227461626c65223a224d31222c2270756c6c6564223a22323032362d30332d31305431363a31303a30305a222c2267616d696e675f646179223a22323032362d30332d3130222c227368696674223a226561726c79227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30305a222c227265636f72646564223a22323032362d30332d31305431363a31303a30305a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72227d7d7d', 170, NULL);
INSERT INTO public.events VALUES ('drop/D1', 2, 'pull_withdrawn.v1', '\x7b2268617368223a2264396536316132633530333639366531643364363765356533363065613531386132656434616230653163303630633330353138393831343033376362336361222c22626f6479223a7b22706f736974696f6e223a3137312c22656e747279223a3137312c226576656e74223a7b2274797065223a2270756c6c5f77697468647261776e222c2264726f70223a224431222c22726561736f6e223a227468652077726f6e67207461626c65227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30315a222c227265636f72646564223a22323032362d30332d31305431363a31303a30315a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 171, NULL);
INSERT INTO public.events VALUES ('drop/D2', 1, 'drop_pulled.v1', '\x7b2268617368223a2233343638623231383537656239666434663732373761376531633831326264643935623237353964353033356464366437376166663535323735613137663261222c22626f6479223a7b22706f736974696f6e223a3137322c22656e747279223a3137322c226576656e74223a7b2274797065223a2264726f705f70756c6c6564222c2264726f70223a224432222c227461626c65223a224d31222c2270756c6c6564223a22323032362d30332d31305431363a31303a30315a222c2267616d696e675f646179223a22323032362d30332d3130222c227368696674223a226561726c79227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30315a222c227265636f72646564223a22323032362d30332d31305431363a31303a30315a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79222c227365636f6e64223a2273757065727669736f72227d7d7d', 172, NULL);
INSERT INTO public.events VALUES ('drop/D2', 2, 'drop_tallied.v1', '\x7b2268617368223a2232636533316530643562613131393132653935653232393531356462326338303965626136373034383062343236303835326334373036666534303537343463222c22626f6479223a7b22706f736974696f6e223a3137332c22656e747279223a3137332c226576656e74223a7b2274797065223a2264726f705f74616c6c696564222c2264726f70223a224432222c22636f756e746572223a22496e6573222c2274616c6c79223a7b22706965636573223a7b22313030223a31307d2c226c6f6f7365223a307d7d2c227374616d70223a7b226279223a22496e6573222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 173, NULL);
INSERT INTO public.events VALUES ('drop/D2', 3, 'drop_tallied.v1', '\x7b2268617368223a2230336433663261313563656565323961363361376638653334353839303137646435353663313366313032333532376632383334363162386639306663343939222c22626f6479223a7b22706f736974696f6e223a3137342c22656e747279223a3137342c226576656e74223a7b2274797065223a2264726f705f74616c6c696564222c2264726f70223a224432222c22636f756e746572223a224f6d6172222c2274616c6c79223a7b22706965636573223a7b22313030223a31317d2c226c6f6f7365223a307d7d2c227374616d70223a7b226279223a224f6d6172222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79227d7d7d', 174, NULL);
INSERT INTO public.events VALUES ('drop/D2', 4, 'counts_differed.v1', '\x7b2268617368223a2266353164313564313032303132313137306133393963336565393736393034653736613035316166366133396261306437633739396239396166386537373037222c22626f6479223a7b22706f736974696f6e223a3137352c22656e747279223a3137342c226576656e74223a7b2274797065223a22636f756e74735f6469666665726564222c2264726f70223a224432227d7d7d', 175, NULL);
INSERT INTO public.events VALUES ('drop/D2', 5, 'drop_tallied.v1', '\x7b2268617368223a2237383632393230346662653662303262303065653839343166376130643932323631623035613234343863656461643132633363623437646439376334613136222c22626f6479223a7b22706f736974696f6e223a3137362c22656e747279223a3137362c226576656e74223a7b2274797065223a2264726f705f74616c6c696564222c2264726f70223a224432222c22636f756e746572223a22496e6573222c2274616c6c79223a7b22706965636573223a7b22313030223a31307d2c226c6f6f7365223a307d7d2c227374616d70223a7b226279223a22496e6573222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 176, NULL);
INSERT INTO public.events VALUES ('drop/D2', 6, 'drop_tallied.v1', '\x7b2268617368223a2264633434363465303539636662396463326434613137656538306663336235313465343931333932346331353631643231313162326331626265366536366361222c22626f6479223a7b22706f736974696f6e223a3137372c22656e747279223a3137372c226576656e74223a7b2274797065223a2264726f705f74616c6c696564222c2264726f70223a224432222c22636f756e746572223a224f6d6172222c2274616c6c79223a7b22706965636573223a7b22313030223a31307d2c226c6f6f7365223a307d7d2c227374616d70223a7b226279223a224f6d6172222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79227d7d7d', 177, NULL);
INSERT INTO public.events VALUES ('drop/D2', 7, 'drop_counted.v1', '\x7b2268617368223a2230333434613334366435306666303237653739343232623161393466343534343431386639363230373038383231316663663632613561616565663637303538222c22626f6479223a7b22706f736974696f6e223a3137382c22656e747279223a3137372c226576656e74223a7b2274797065223a2264726f705f636f756e746564222c2264726f70223a224432222c22636f756e746564223a313030302c226578706563746564223a313438372c2276617269616e6365223a2d3438372c22746f6c6572616e6365223a307d7d7d', 178, NULL);
INSERT INTO public.events VALUES ('drop/D2', 8, 'recount_ordered.v1', '\x7b2268617368223a2266653434643338366131363134376464613764653439646237666132306639643330623731313837306663313863373462613261613035303064656530633137222c22626f6479223a7b22706f736974696f6e223a3137392c22656e747279223a3137392c226576656e74223a7b2274797065223a227265636f756e745f6f726465726564222c2264726f70223a224432222c22636f756e746564223a313030302c2276617269616e6365223a2d3438372c22726561736f6e223a2269742069732073686f7274227d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 179, NULL);
INSERT INTO public.events VALUES ('drop/D2', 9, 'drop_tallied.v1', '\x7b2268617368223a2264323761376166333864396436346662626264386561333934376531623736316239386562323633643862303963663039633561643337303035613731663662222c22626f6479223a7b22706f736974696f6e223a3138302c22656e747279223a3138302c226576656e74223a7b2274797065223a2264726f705f74616c6c696564222c2264726f70223a224432222c22636f756e746572223a22496e6573222c2274616c6c79223a7b22706965636573223a7b22313030223a31317d2c226c6f6f7365223a307d7d2c227374616d70223a7b226279223a22496e6573222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 180, NULL);
INSERT INTO public.events VALUES ('drop/D2', 10, 'drop_tallied.v1', '\x7b2268617368223a2237383333313164636432386639396162623165333263363738313036373466656335303632373363323266663563623762666638613036363739633765383666222c22626f6479223a7b22706f736974696f6e223a3138312c22656e747279223a3138312c226576656e74223a7b2274797065223a2264726f705f74616c6c696564222c2264726f70223a224432222c22636f756e746572223a224f6d6172222c2274616c6c79223a7b22706965636573223a7b22313030223a31317d2c226c6f6f7365223a307d7d2c227374616d70223a7b226279223a224f6d6172222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a322c227368696674223a226561726c79227d7d7d', 181, NULL);
INSERT INTO public.events VALUES ('drop/D2', 11, 'drop_counted.v1', '\x7b2268617368223a2262653530383037633365303965623366333938643961633135373335666336316136313764653565386235313036613561383830626638336432633065633030222c22626f6479223a7b22706f736974696f6e223a3138322c22656e747279223a3138312c226576656e74223a7b2274797065223a2264726f705f636f756e746564222c2264726f70223a224432222c22636f756e746564223a313130302c226578706563746564223a313438372c2276617269616e6365223a2d3338372c22746f6c6572616e6365223a6e756c6c7d7d7d', 182, NULL);
INSERT INTO public.events VALUES ('drop/D2', 12, 'variance_signed_off.v1', '\x7b2268617368223a2236383738623831303834326234353138623632623633393033393836646661316663306338323966383335643061373233623639373737313933356461643665222c22626f6479223a7b22706f736974696f6e223a3138332c22656e747279223a3138332c226576656e74223a7b2274797065223a2276617269616e63655f7369676e65645f6f6666222c2264726f70223a224432222c2276617269616e6365223a2d3338372c22726561736f6e223a226e6f7468696e67206f6e2063616d657261227d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31305431363a31303a30325a222c227265636f72646564223a22323032362d30332d31305431363a31303a30325a222c22646179223a22323032362d30332d3130222c226576656e7473223a312c227368696674223a226561726c79227d7d7d', 183, NULL);
INSERT INTO public.events VALUES ('site', 14, 'signing_key_added.v1', '\x7b2268617368223a2231383738646539383433623764633338356330623966633964633435373933663866636130323764633464313061346465383561656533333836396665343331222c22626f6479223a7b22706f736974696f6e223a3138342c22656e747279223a3138342c226576656e74223a7b2274797065223a227369676e696e675f6b65795f6164646564222c227075626c69635f6b6579223a22637574626f6f6b2f3635623364396439306262646239663236623665666637652b34323961353535322b416450483076616b2b326a7347313738574d7a7a7a5864567a35346f4b7967464d44464c50455334626c6175227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22636f6d6d616e645f6c696e65222c226174223a22323032362d30332d31315431363a31303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 184, NULL);
INSERT INTO public.events VALUES ('site', 15, 'day_closed.v1', '\x7b2268617368223a2238313561396634356463363936323731373664643264653866643538303837316663313464653862373938356534636664613138626565623036333435653563222c22626f6479223a7b22706f736974696f6e223a3138352c22656e747279223a3138352c226576656e74223a7b2274797065223a226461795f636c6f736564222c22646179223a22323032362d30332d3130222c2270726576696f7573223a6e756c6c2c2268616e6473223a352c227374616b6564223a31323530302c22726576656e7565223a313631327d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31315431363a31303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c227368696674223a226c617465227d7d7d', 185, NULL);
INSERT INTO public.events VALUES ('site', 16, 'outstanding_noted.v1', '\x7b2268617368223a2264623232623130356362336264346465656334613430376135363730386539363133333336356237343538383833383662613161333161353539623763306362222c22626f6479223a7b22706f736974696f6e223a3138362c22656e747279223a3138352c226576656e74223a7b2274797065223a226f75747374616e64696e675f6e6f746564222c226f75747374616e64696e67223a5b7b226b696e64223a22756e73656e745f706c6179222c227375626a656374223a224d31222c2273696e6365223a22323032362d30332d3130222c22656e7472696573223a337d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e33222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3630302c22646562746f72223a22416e61222c226372656469746f72223a2242656e227d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e33222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3530302c22646562746f72223a22446576222c226372656469746f72223a22416e61227d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e31222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3735302c22646562746f72223a22416e61222c226372656469746f72223a2242656e227d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e31222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3132352c22646562746f72223a22416e61222c226372656469746f72223a2274686520686f757365227d2c7b226b696e64223a2263617365222c227375626a656374223a224331222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a313030307d5d2c226576656e7473223a3138342c227665726966696564223a307d7d7d', 186, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 76, 'position_carried.v1', '\x7b2268617368223a2233313634633531623461333631346438333630366532323233616161373036313764353236373265616161393233363361393362663435363837396265303133222c22626f6479223a7b22706f736974696f6e223a3138372c22656e747279223a3138372c226576656e74223a7b2274797065223a22706f736974696f6e5f63617272696564222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a347d2c2262616e6b6572223a2242656e222c2262616e6b223a302c22626f78223a302c226465616c73223a302c2268616e6473223a342c226c696d697473223a6e756c6c2c226c6174655f726561736f6e223a226f66666c696e65227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22726573756d655f73657373696f6e222c22726561736f6e223a226f66666c696e65222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 187, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 77, 'bank_funded.v1', '\x7b2268617368223a2235616665613166613237303066363935616262356436343664366435353063323261656133303839373234323338623330643337653337636135363935626164222c22626f6479223a7b22706f736974696f6e223a3138382c22656e747279223a3138382c226576656e74223a7b2274797065223a2262616e6b5f66756e646564222c2262616e6b6572223a2242656e222c22616d6f756e74223a353030307d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c226261746368223a382c22636f6d6d616e64223a7b2274797065223a2266756e645f62616e6b222c22616d6f756e74223a353030302c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 188, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 78, 'hand_started.v1', '\x7b2268617368223a2237376165653831623261306463393732323138663963346531653336313065333438626432333338313433666632666638623237663433336165303765356433222c22626f6479223a7b22706f736974696f6e223a3138392c22656e747279223a3138392c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a224d312e312e35222c226f70656e696e67223a7b227461626c65223a224d31222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a747275652c2268616e645f666565223a3130307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224d61727461222c227365617473223a7b22416e61223a312c2242656e223a322c2243686f223a332c22705f36316631313936623337373963363862223a347d2c2268616e6473223a342c2262616e6b6572223a2242656e222c2274656e757265223a332c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a353030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a2242656e222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 189, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 79, 'shuffled.v1', '\x7b2268617368223a2238303434653538343061326166626662383066343866363666376565393561376630383030366538356431336338323037643437623235333266326238393964222c22626f6479223a7b22706f736974696f6e223a3139302c22656e747279223a3138392c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a2242656e227d7d7d', 190, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 80, 'pack_cut.v1', '\x7b2268617368223a2262626633633165623533353231303862633036383964353864613030633364303834313134643965373534613730383731626636386436623333393862633135222c22626f6479223a7b22706f736974696f6e223a3139312c22656e747279223a3139312c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a22416e61227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a22416e61222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 191, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 81, 'layout_dealt.v1', '\x7b2268617368223a2236373965353637666266623165376631633230396633376538636163346366646462643264343863323639646462373665346432313066623165343335623738222c22626f6479223a7b22706f736974696f6e223a3139322c22656e747279223a3139322c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d2c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 192, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 82, 'bet_placed.v1', '\x7b2268617368223a2236396536343366393530353130616630653839313538396631386566613363666133343538313861626234353336393137393463323865613638363763303865222c22626f6479223a7b22706f736974696f6e223a3139332c22656e747279223a3139332c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2261222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226c656773223a7b2261223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a2263726973735f63726f7373222c22626574223a2261222c227374616b65223a313030302c226f6e223a2232222c22616761696e7374223a2235222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 193, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 83, 'bets_closed.v1', '\x7b2268617368223a2238303161323037366536353336346130653439663664353832326336663136343665366634613537626538366530646363366533613663363431613138643337222c22626f6479223a7b22706f736974696f6e223a3139342c22656e747279223a3139342c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 194, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 84, 'card_exposed.v1', '\x7b2268617368223a2264343662333166336661626233336339353737626531373364316663306365393030636136343238633566383430366136653533343530303936656463623362222c22626f6479223a7b22706f736974696f6e223a3139352c22656e747279223a3139352c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223268222c226d617463686564223a747275652c22776f6e223a5b2261225d7d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a352c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223268222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 195, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 85, 'bet_paid.v1', '\x7b2268617368223a2261356332626339623837336332323162653136393738636362343931633134316565306138363562363466383464323662613237643762326630383963613235222c22626f6479223a7b22706f736974696f6e223a3139362c22656e747279223a3139352c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2261222c22706c61796572223a2243686f222c227374616b65223a313030302c22647565223a313030302c2270616964223a313030307d7d7d', 196, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 86, 'house_cut_taken.v1', '\x7b2268617368223a2263303731356561316236306134343632636265663863326435396138356564333138626433396230633334366537613730386234666461356534656431666335222c22626f6479223a7b22706f736974696f6e223a3139372c22656e747279223a3139352c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2261222c22706c61796572223a2243686f222c22616d6f756e74223a3235307d7d7d', 197, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 87, 'hand_completed.v1', '\x7b2268617368223a2262383266343832393938613732396161363934326338663831653336323164626132613965623031363830303236623234613433316635346431633130333839222c22626f6479223a7b22706f736974696f6e223a3139382c22656e747279223a3139352c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a224d312e312e35222c2262616e6b223a343030307d7d7d', 198, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 88, 'hand_fee_charged.v1', '\x7b2268617368223a2262633133613763346363346237663237366162633736623034653866623438643339643732376531363864666434383838323834333532373435373832613066222c22626f6479223a7b22706f736974696f6e223a3139392c22656e747279223a3139352c226576656e74223a7b2274797065223a2268616e645f6665655f63686172676564222c2262616e6b6572223a2242656e222c22616d6f756e74223a3130307d7d7d', 199, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 89, 'cutter_settled.v1', '\x7b2268617368223a2264363135393634396337643039373230623262333665613432663530343038346134366333326438623038343437363063313037383831323037343338653036222c22626f6479223a7b22706f736974696f6e223a3230302c22656e747279223a3230302c226576656e74223a7b2274797065223a226375747465725f736574746c6564222c2262616e6b6572223a2242656e222c22637574746572223a224d61727461222c22686f7573655f7368617265223a3132352c2262616e6b65725f7368617265223a3132357d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a226c617465222c226174223a22323032362d30332d31305431363a30303a30325a222c227265636f72646564223a22323032362d30332d31315431363a31303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a332c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f7461626c65222c226174223a22323032362d30332d31305431363a30303a30325a227d7d7d7d', 200, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 90, 'bank_passed.v1', '\x7b2268617368223a2261336265386233663439616130653239316665333961383038323838656130666330306661346335666164346539376666363161376534343561303036396161222c22626f6479223a7b22706f736974696f6e223a3230312c22656e747279223a3230302c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a2242656e222c226e6578745f62616e6b6572223a6e756c6c2c22726561736f6e223a227461626c655f636c6f736564222c2272657475726e6564223a343030307d7d7d', 201, NULL);
INSERT INTO public.events VALUES ('table/M1/1', 91, 'table_closed.v1', '\x7b2268617368223a2235383464626331653732636130616134663965666536646533633230356230383134623134653236626161623331636439343766613062313966386163623861222c22626f6479223a7b22706f736974696f6e223a3230322c22656e747279223a3230302c226576656e74223a7b2274797065223a227461626c655f636c6f736564227d7d7d', 202, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 1, 'table_opened.v1', '\x7b2268617368223a2236663861373332653962653165663735653031333136343533313263353835636665303836343335623335613562386232363935656636353963353065643061222c22626f6479223a7b22706f736974696f6e223a3230332c22656e747279223a3230332c226576656e74223a7b2274797065223a227461626c655f6f70656e6564222c227461626c65223a225031222c2273657373696f6e223a312c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c226261746368223a372c22636f6d6d616e64223a7b2274797065223a226f70656e5f7461626c65222c2267616d65223a226d6f6e74655f62616e6b222c22637574746572223a224c6565222c2272756c6573223a7b226d696e5f626574223a3130302c2263686970223a312c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d7d7d7d7d', 203, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 2, 'player_seated.v1', '\x7b2268617368223a2232633562396434633465326337353638643531306663623066386264343033376161613732356262613631363338336635333965623637363863326430316236222c22626f6479223a7b22706f736974696f6e223a3230342c22656e747279223a3230342c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22416e61222c2273656174223a317d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22416e61222c2273656174223a317d7d7d7d', 204, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 3, 'player_seated.v1', '\x7b2268617368223a2235383863323435353532626533633135633961376638633636646437353832333832393330623861653662386562383532396230393930303465326661343231222c22626f6479223a7b22706f736974696f6e223a3230352c22656e747279223a3230352c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2242656e222c2273656174223a327d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2242656e222c2273656174223a327d7d7d7d', 205, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 4, 'player_seated.v1', '\x7b2268617368223a2265363639623037663461303632373961373631623765363230303032323565353130636234366131616663343162626264303766643531386333306535626238222c22626f6479223a7b22706f736974696f6e223a3230362c22656e747279223a3230362c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2243686f222c2273656174223a337d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2243686f222c2273656174223a337d7d7d7d', 206, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 5, 'player_seated.v1', '\x7b2268617368223a2230386363316165313731643766646533623331356562313166323436313438613435393030663830376536366138633061393231656130393338623932663636222c22626f6479223a7b22706f736974696f6e223a3230372c22656e747279223a3230372c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22446576222c2273656174223a347d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22446576222c2273656174223a347d7d7d7d', 207, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 6, 'cards_cut_for_bank.v1', '\x7b2268617368223a2235613666333731663732623862643030616161626437303631613936323535376130663032613930616434373039373032656631303937386537663861646534222c22626f6479223a7b22706f736974696f6e223a3230382c22656e747279223a3230382c226576656e74223a7b2274797065223a2263617264735f6375745f666f725f62616e6b222c226361726473223a7b22416e61223a224168222c2242656e223a223268222c2243686f223a223368222c22446576223a223468227d2c2262657374223a5b22416e61225d7d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a226375745f666f725f62616e6b222c226361726473223a7b22416e61223a224168222c2242656e223a223268222c2243686f223a223368222c22446576223a223468227d7d7d7d7d', 208, NULL);
INSERT INTO public.events VALUES ('table/P1/1', 8, 'bank_funded.v1', '\x7b2268617368223a2234376137303038346134363763653566336136346662313466343563643032373733323061313866666130623066363138346238343231366665626530636364222c22626f6479223a7b22706f736974696f6e223a3231302c22656e747279223a3231302c226576656e74223a7b2274797065223a2262616e6b5f66756e646564222c2262616e6b6572223a22416e61222c22616d6f756e74223a31303030307d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c22636f6d6d616e64223a7b2274797065223a2266756e645f62616e6b222c22616d6f756e74223a31303030307d7d7d7d', 210, NULL);
INSERT INTO public.events VALUES ('site', 17, 'departure_noted.v1', '\x7b2268617368223a2261343533633834313464313731356431363865313738333833353663363636373161316537656631393463346664313466663162643633383165383466623030222c22626f6479223a7b22706f736974696f6e223a3231312c22656e747279223a3231312c226576656e74223a7b2274797065223a226465706172747572655f6e6f746564222c227461626c65223a225031222c2273657373696f6e223a312c226b696e64223a226f746865725f7465726d73227d2c227374616d70223a7b226279223a22636c65726b222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 211, NULL);
INSERT INTO public.events VALUES ('site', 18, 'opened_beside.v1', '\x7b2268617368223a2236663461346534356331666137316561626330343662323737663938366166326432363361313031343066646337303839653436626637333262366135396135222c22626f6479223a7b22706f736974696f6e223a3231322c22656e747279223a3231322c226576656e74223a7b2274797065223a226f70656e65645f626573696465222c227461626c65223a225031222c2273657373696f6e223a322c226c697665223a317d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 212, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 1, 'table_opened.v1', '\x7b2268617368223a2239333462633862396263376437333235306639343435343936353936303431303438313836316436303761656661333163366238653536386335653036646538222c22626f6479223a7b22706f736974696f6e223a3231332c22656e747279223a3231332c226576656e74223a7b2274797065223a227461626c655f6f70656e6564222c227461626c65223a225031222c2273657373696f6e223a322c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3530302c2263686970223a3130302c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a30222c22636f6d6d616e64223a7b2274797065223a226f70656e5f7461626c65222c2267616d65223a226d6f6e74655f62616e6b222c22637574746572223a224c6565222c2272756c6573223a7b226d696e5f626574223a3530302c2263686970223a3130302c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 213, 'P1/file:753f639d49f1f3759f2472ea:0');
INSERT INTO public.events VALUES ('table/P1/2', 2, 'player_seated.v1', '\x7b2268617368223a2232386230643266336133303461663464313736666231653665633966656332663331386135646166363564396661613863363032373162653265656531323839222c22626f6479223a7b22706f736974696f6e223a3231342c22656e747279223a3231342c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22416e61222c2273656174223a317d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a31222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22416e61222c2273656174223a312c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 214, 'P1/file:753f639d49f1f3759f2472ea:1');
INSERT INTO public.events VALUES ('table/P1/2', 3, 'player_seated.v1', '\x7b2268617368223a2234316431303536316135636664346162363461646335393232633537663264316332306338376563363932643165663863366139326630623761393965333363222c22626f6479223a7b22706f736974696f6e223a3231352c22656e747279223a3231352c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a224a6f73c3a9222c2273656174223a327d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a32222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a224a6f73c3a9222c2273656174223a322c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 215, 'P1/file:753f639d49f1f3759f2472ea:2');
INSERT INTO public.events VALUES ('table/P1/2', 4, 'player_seated.v1', '\x7b2268617368223a2238663031653265323766353933383231343833326261383662363631336430343461623165643464343636633966353761393233666362663738333038366264222c22626f6479223a7b22706f736974696f6e223a3231362c22656e747279223a3231362c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2243686f222c2273656174223a337d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a33222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2243686f222c2273656174223a332c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 216, 'P1/file:753f639d49f1f3759f2472ea:3');
INSERT INTO public.events VALUES ('table/P1/2', 5, 'cards_cut_for_bank.v1', '\x7b2268617368223a2236393431623537656263636238363563303334353735346437646264313664373739303737336366316337666335633730333064323531643864633134393233222c22626f6479223a7b22706f736974696f6e223a3231372c22656e747279223a3231372c226576656e74223a7b2274797065223a2263617264735f6375745f666f725f62616e6b222c226361726473223a7b22416e61223a223268222c224a6f73c3a9223a224b73222c2243686f223a223764227d2c2262657374223a5b22416e61225d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a34222c22636f6d6d616e64223a7b2274797065223a226375745f666f725f62616e6b222c226361726473223a7b22416e61223a223268222c224a6f73c3a9223a224b73222c2243686f223a223764227d2c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 217, 'P1/file:753f639d49f1f3759f2472ea:4');
INSERT INTO public.events VALUES ('table/P1/2', 6, 'banker_chosen.v1', '\x7b2268617368223a2236386631616666353865373462303938353962663861343936633234613235646332393139383062616530613930326433383633326466653636306564343465222c22626f6479223a7b22706f736974696f6e223a3231382c22656e747279223a3231372c226576656e74223a7b2274797065223a2262616e6b65725f63686f73656e222c22706c61796572223a22416e61227d7d7d', 218, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 7, 'bank_funded.v1', '\x7b2268617368223a2264613332373132356339363839316232663539343064353065643064343662346135616566666666383164666333323934636666343365616639623733386632222c22626f6479223a7b22706f736974696f6e223a3231392c22656e747279223a3231392c226576656e74223a7b2274797065223a2262616e6b5f66756e646564222c2262616e6b6572223a22416e61222c22616d6f756e74223a35303030307d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a35222c22636f6d6d616e64223a7b2274797065223a2266756e645f62616e6b222c22616d6f756e74223a35303030302c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 219, 'P1/file:753f639d49f1f3759f2472ea:5');
INSERT INTO public.events VALUES ('table/P1/2', 8, 'hand_started.v1', '\x7b2268617368223a2261393265666231336361643163353830326661636163326234316164316434336334613532336532383235353938313939313465336538356262636238303966222c22626f6479223a7b22706f736974696f6e223a3232302c22656e747279223a3232302c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a2250312e322e31222c226f70656e696e67223a7b227461626c65223a225031222c2273657373696f6e223a322c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3530302c2263686970223a3130302c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c224a6f73c3a9223a322c2243686f223a337d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a35303030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a36222c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 220, 'P1/file:753f639d49f1f3759f2472ea:6');
INSERT INTO public.events VALUES ('table/P1/2', 9, 'shuffled.v1', '\x7b2268617368223a2233623366643032393662636630643232633931343936353838336535653163383231356566653063373064346264363032643937633239393263643662313231222c22626f6479223a7b22706f736974696f6e223a3232312c22656e747279223a3232302c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 221, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 10, 'pack_cut.v1', '\x7b2268617368223a2235323936383362346432383963393233666136636136373763363139666433353533616265383231323765343964386631343666643361353837326465613931222c22626f6479223a7b22706f736974696f6e223a3232322c22656e747279223a3232322c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a2243686f227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a37222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a2243686f222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 222, 'P1/file:753f639d49f1f3759f2472ea:7');
INSERT INTO public.events VALUES ('table/P1/2', 11, 'layout_dealt.v1', '\x7b2268617368223a2231656534323961613361636432313862373535326163656331363562666132623039316435323536396132663137633738333138623430333662363665643838222c22626f6479223a7b22706f736974696f6e223a3232332c22656e747279223a3232332c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a38222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d2c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 223, 'P1/file:753f639d49f1f3759f2472ea:8');
INSERT INTO public.events VALUES ('table/P1/2', 12, 'bet_placed.v1', '\x7b2268617368223a2232343337643461346334383239346162306439613430653463313931343335376131636363366433393634393239663364386637336664643736633935616464222c22626f6479223a7b22706f736974696f6e223a3232342c22656e747279223a3232342c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2231222c22706c61796572223a224a6f73c3a9222c226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226c656773223a7b2231223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a39222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a224a6f73c3a9222c226b696e64223a2263726973735f63726f7373222c227374616b65223a343030302c226f6e223a2232222c22616761696e7374223a2235222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 224, 'P1/file:753f639d49f1f3759f2472ea:9');
INSERT INTO public.events VALUES ('table/P1/2', 13, 'bet_placed.v1', '\x7b2268617368223a2264323432373339363231643337323336303438323932303631333232336533303732343737326461316164626161366364326530323431323864663539333264222c22626f6479223a7b22706f736974696f6e223a3232352c22656e747279223a3232352c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2232222c22706c61796572223a2243686f222c226b696e64223a22636972636c65222c227374616b65223a313030302c226c656773223a7b2232223a7b226b696e64223a22636972636c65222c227374616b65223a313030302c226f6e223a2251227d7d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3130222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a22636972636c65222c227374616b65223a313030302c226f6e223a2251222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 225, 'P1/file:753f639d49f1f3759f2472ea:10');
INSERT INTO public.events VALUES ('table/P1/2', 14, 'bet_placed.v1', '\x7b2268617368223a2264323332343134363263353965323339656232623166313933623131306139636230396438656461386236383464326333643966393132356536646665376463222c22626f6479223a7b22706f736974696f6e223a3232362c22656e747279223a3232362c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2233222c22706c61796572223a2243686f222c226b696e64223a226d6f6e74655f6361726c6f222c227374616b65223a323530302c226c656773223a7b22332e31223a7b226b696e64223a22646f75626c6572222c227374616b65223a323030302c2273696465223a22746f70227d2c22332e32223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a3530302c226f6e223a2236222c22616761696e7374223a2251227d7d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3131222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a226d6f6e74655f6361726c6f222c226c656773223a5b7b226b696e64223a22646f75626c6572222c227374616b65223a323030302c2273696465223a22746f70227d2c7b226b696e64223a2263726973735f63726f7373222c227374616b65223a3530302c226f6e223a2236222c22616761696e7374223a2251227d5d2c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 226, 'P1/file:753f639d49f1f3759f2472ea:11');
INSERT INTO public.events VALUES ('table/P1/2', 15, 'bets_closed.v1', '\x7b2268617368223a2234633431373936306561326462343839656139383930316237366566653334623461386534666130383331353162363264633733383366396466666131633235222c22626f6479223a7b22706f736974696f6e223a3232372c22656e747279223a3232372c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3132222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 227, 'P1/file:753f639d49f1f3759f2472ea:12');
INSERT INTO public.events VALUES ('table/P1/2', 16, 'card_exposed.v1', '\x7b2268617368223a2236373836373733356636343835323333363661653430663834326235306537636164343661633833303731353866613230643536636435346230396663306237222c22626f6479223a7b22706f736974696f6e223a3232382c22656e747279223a3232382c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223264222c226d617463686564223a747275652c22776f6e223a5b2231222c22332e31225d2c226c6f7374223a5b2232225d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a362c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3133222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223264222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 228, 'P1/file:753f639d49f1f3759f2472ea:13');
INSERT INTO public.events VALUES ('table/P1/2', 17, 'bet_collected.v1', '\x7b2268617368223a2238376165343364626565626533386139313732316339323932643663333263666230653830386530346665376462663264396465386539353964333339383434222c22626f6479223a7b22706f736974696f6e223a3232392c22656e747279223a3232382c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2232222c22706c61796572223a2243686f222c227374616b65223a313030307d7d7d', 229, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 18, 'bet_paid.v1', '\x7b2268617368223a2266353234303230366139636538363265616466303762326635306364396638613663363834343330626633393137393539343937376633653866316561353765222c22626f6479223a7b22706f736974696f6e223a3233302c22656e747279223a3232382c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2231222c22706c61796572223a224a6f73c3a9222c227374616b65223a343030302c22647565223a343030302c2270616964223a343030307d7d7d', 230, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 19, 'house_cut_taken.v1', '\x7b2268617368223a2239613932666335616662373566623664333436663163303632353332316133306162373964646565363062336633393134396562346631616438333366353038222c22626f6479223a7b22706f736974696f6e223a3233312c22656e747279223a3232382c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2231222c22706c61796572223a224a6f73c3a9222c22616d6f756e74223a313030307d7d7d', 231, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 20, 'bet_paid.v1', '\x7b2268617368223a2239356161303831393638633936303539623766313764393136623837326266306661356666323635316362363333396563646361653762646430643332386564222c22626f6479223a7b22706f736974696f6e223a3233322c22656e747279223a3232382c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a22332e31222c22706c61796572223a2243686f222c227374616b65223a323030302c22647565223a323030302c2270616964223a323030307d7d7d', 232, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 21, 'house_cut_taken.v1', '\x7b2268617368223a2264393762666639303762363664316436616537653438393830633364663038643732646466666331313964363432373162373833643030646262373064366366222c22626f6479223a7b22706f736974696f6e223a3233332c22656e747279223a3232382c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a22332e31222c22706c61796572223a2243686f222c22616d6f756e74223a3530307d7d7d', 233, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 22, 'card_exposed.v1', '\x7b2268617368223a2231383462376264343661636534643635356136346465386366623762616630633237313963353638303339666563663033643930373137356361656538356134222c22626f6479223a7b22706f736974696f6e223a3233342c22656e747279223a3233342c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a224b63227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3134222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a224b63222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 234, 'P1/file:753f639d49f1f3759f2472ea:14');
INSERT INTO public.events VALUES ('table/P1/2', 23, 'card_exposed.v1', '\x7b2268617368223a2237356539666131386334393030316238323964373838303164353664306338393735376239626662346266656464616335346239633361336234383533666531222c22626f6479223a7b22706f736974696f6e223a3233352c22656e747279223a3233352c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a225173222c226d617463686564223a747275652c226c6f7374223a5b22332e32225d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a332c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3135222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a225173222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 235, 'P1/file:753f639d49f1f3759f2472ea:15');
INSERT INTO public.events VALUES ('table/P1/2', 24, 'bet_collected.v1', '\x7b2268617368223a2262303037363830346263613439633061343933663239663130653235623537303532633038633831663632656364336265633939363331353939643631653733222c22626f6479223a7b22706f736974696f6e223a3233362c22656e747279223a3233352c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a22332e32222c22706c61796572223a2243686f222c227374616b65223a3530307d7d7d', 236, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 25, 'hand_completed.v1', '\x7b2268617368223a2261616363613263663831636536643265383031646537636462383336376139666566613563373036386662333830613636653333366166656564336462643338222c22626f6479223a7b22706f736974696f6e223a3233372c22656e747279223a3233352c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a2250312e322e31222c2262616e6b223a34353530307d7d7d', 237, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 26, 'cutter_settled.v1', '\x7b2268617368223a2238333064633435646132383033303331373735336164653861396662613638636339356665303330626530396330376562646438346138383337333164346434222c22626f6479223a7b22706f736974696f6e223a3233382c22656e747279223a3233382c226576656e74223a7b2274797065223a226375747465725f736574746c6564222c2262616e6b6572223a22416e61222c22637574746572223a224c6565222c22686f7573655f7368617265223a3730302c2262616e6b65725f7368617265223a3830307d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a31303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a332c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3735336636333964343966316633373539663234373265613a3136222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f7461626c65222c226174223a22323032362d30312d31365430353a31303a30305a227d7d7d7d', 238, 'P1/file:753f639d49f1f3759f2472ea:16');
INSERT INTO public.events VALUES ('table/P1/2', 27, 'bank_passed.v1', '\x7b2268617368223a2233613566623961386437623431323831623864306234653039333166643466653130383536353266626132393834643633303535366539343133353333333736222c22626f6479223a7b22706f736974696f6e223a3233392c22656e747279223a3233382c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a22416e61222c226e6578745f62616e6b6572223a6e756c6c2c22726561736f6e223a227461626c655f636c6f736564222c2272657475726e6564223a34353530307d7d7d', 239, NULL);
INSERT INTO public.events VALUES ('table/P1/2', 28, 'table_closed.v1', '\x7b2268617368223a2234643834323036323933336138373338356538393134643939313666396663323533306630336461323630613439353337653837316237376463366336333232222c22626f6479223a7b22706f736974696f6e223a3234302c22656e747279223a3233382c226576656e74223a7b2274797065223a227461626c655f636c6f736564227d7d7d', 240, NULL);
INSERT INTO public.events VALUES ('site', 19, 'opened_beside.v1', '\x7b2268617368223a2235303033356666383964336335373163383336653332366664636665626336356139636361346633633836653766323134343238303362666162383635333036222c22626f6479223a7b22706f736974696f6e223a3234312c22656e747279223a3234312c226576656e74223a7b2274797065223a226f70656e65645f626573696465222c227461626c65223a225031222c2273657373696f6e223a332c226c697665223a317d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 241, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 1, 'table_opened.v1', '\x7b2268617368223a2239613366303132376633633961306632313439333766663836643433616438336134646661656363316533363961343032316633393065376439646565376437222c22626f6479223a7b22706f736974696f6e223a3234322c22656e747279223a3234322c226576656e74223a7b2274797065223a227461626c655f6f70656e6564222c227461626c65223a225031222c2273657373696f6e223a332c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3530302c2263686970223a3130302c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a303a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a226f70656e5f7461626c65222c2267616d65223a226d6f6e74655f62616e6b222c22637574746572223a224c6565222c2272756c6573223a7b226d696e5f626574223a3530302c2263686970223a3130302c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 242, 'P1/file:3be7305466edc46bd3e0d562:0:again-1');
INSERT INTO public.events VALUES ('site', 20, 'imported_anyway.v1', '\x7b2268617368223a2232316566376566393839373564383133336233353238303932303161336463623736656466633664353030353532363734333833626335363034376331653332222c22626f6479223a7b22706f736974696f6e223a3234332c22656e747279223a3234332c226576656e74223a7b2274797065223a22696d706f727465645f616e79776179222c227461626c65223a225031222c2273657373696f6e223a332c22646966666572735f66726f6d223a2273657373696f6e2050312e32227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 243, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 2, 'player_seated.v1', '\x7b2268617368223a2263343066633563383535363765363631613534386134313863303930623664313138333339353339373934343734636462366138646261633232323332636431222c22626f6479223a7b22706f736974696f6e223a3234342c22656e747279223a3234342c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a22416e61222c2273656174223a317d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a313a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a22416e61222c2273656174223a312c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 244, 'P1/file:3be7305466edc46bd3e0d562:1:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 3, 'player_seated.v1', '\x7b2268617368223a2262356339643532343232363461623939373530393434303861316463303731363638376366303538633338383238663730396134663565316236333265336331222c22626f6479223a7b22706f736974696f6e223a3234352c22656e747279223a3234352c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a224a6f73c3a9222c2273656174223a327d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a323a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a224a6f73c3a9222c2273656174223a322c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 245, 'P1/file:3be7305466edc46bd3e0d562:2:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 4, 'player_seated.v1', '\x7b2268617368223a2238646634666232306239343234333531656334393133656262333563333136356466383766336334376331373936326466303836336133643334373562303165222c22626f6479223a7b22706f736974696f6e223a3234362c22656e747279223a3234362c226576656e74223a7b2274797065223a22706c617965725f736561746564222c22706c61796572223a2243686f222c2273656174223a337d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a333a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22736561745f706c61796572222c22706c61796572223a2243686f222c2273656174223a332c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 246, 'P1/file:3be7305466edc46bd3e0d562:3:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 5, 'cards_cut_for_bank.v1', '\x7b2268617368223a2239363863306663363162643333373737333161323663656563613665363863383366623662333530303066303733633964613431646266643835353262383162222c22626f6479223a7b22706f736974696f6e223a3234372c22656e747279223a3234372c226576656e74223a7b2274797065223a2263617264735f6375745f666f725f62616e6b222c226361726473223a7b22416e61223a223268222c224a6f73c3a9223a224b73222c2243686f223a223764227d2c2262657374223a5b22416e61225d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a343a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a226375745f666f725f62616e6b222c226361726473223a7b22416e61223a223268222c224a6f73c3a9223a224b73222c2243686f223a223764227d2c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 247, 'P1/file:3be7305466edc46bd3e0d562:4:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 6, 'banker_chosen.v1', '\x7b2268617368223a2232326363303062336236306563363933616166353066646361623033666530313935353735303534616439326235633135333534376435626331656436613462222c22626f6479223a7b22706f736974696f6e223a3234382c22656e747279223a3234372c226576656e74223a7b2274797065223a2262616e6b65725f63686f73656e222c22706c61796572223a22416e61227d7d7d', 248, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 7, 'bank_funded.v1', '\x7b2268617368223a2263633632343436643634636262383663306166656339323038303562646530353862353333316533666237643633313436666361356637373437303562303734222c22626f6479223a7b22706f736974696f6e223a3234392c22656e747279223a3234392c226576656e74223a7b2274797065223a2262616e6b5f66756e646564222c2262616e6b6572223a22416e61222c22616d6f756e74223a35303030307d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a353a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a2266756e645f62616e6b222c22616d6f756e74223a35303030302c226174223a22323032362d30312d31365430353a30303a30305a227d7d7d7d', 249, 'P1/file:3be7305466edc46bd3e0d562:5:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 8, 'hand_started.v1', '\x7b2268617368223a2264336534393966626331393933646330383930616136363130646432353334653261643663323631323932623861313065666166616366383430643863336631222c22626f6479223a7b22706f736974696f6e223a3235302c22656e747279223a3235302c226576656e74223a7b2274797065223a2268616e645f73746172746564222c2268616e64223a2250312e332e31222c226f70656e696e67223a7b227461626c65223a225031222c2273657373696f6e223a332c2263757272656e6379223a22555344222c2267616d65223a226d6f6e74655f62616e6b222c2272756c6573223a7b226d696e5f626574223a3530302c2263686970223a3130302c226375745f70657263656e74223a32352c22686f7573655f70657263656e74223a35302c226465616c5f6c696d6974223a6e756c6c2c227061795f6174223a22656163685f63617264222c226c6f737365735f66756e645f7061796f757473223a747275652c2261646465645f6361726473223a66616c73652c2268616e645f666565223a307d2c2272756c65735f76657273696f6e223a312c22637574746572223a224c6565222c227365617473223a7b22416e61223a312c224a6f73c3a9223a322c2243686f223a337d2c2268616e6473223a302c2262616e6b6572223a22416e61222c2274656e757265223a312c226465616c73223a302c2266756e646564223a747275652c2262616e6b223a35303030302c22626f78223a302c226c696d697473223a6e756c6c2c2262616e6b5f76617269616e6365223a302c22626f785f76617269616e6365223a307d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a322c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a363a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a2273687566666c65222c22706c61796572223a22416e61222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 250, 'P1/file:3be7305466edc46bd3e0d562:6:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 9, 'shuffled.v1', '\x7b2268617368223a2266353135346363623633623166643735656634333239326436383263666666643535356661663236663961393163656164373938363835653166623031633837222c22626f6479223a7b22706f736974696f6e223a3235312c22656e747279223a3235302c226576656e74223a7b2274797065223a2273687566666c6564222c22706c61796572223a22416e61227d7d7d', 251, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 10, 'pack_cut.v1', '\x7b2268617368223a2230623035636531366237653830383339633764623233303233323537643333666665623138623131336266373738383166316263346431323430633161386462222c22626f6479223a7b22706f736974696f6e223a3235322c22656e747279223a3235322c226576656e74223a7b2274797065223a227061636b5f637574222c22706c61796572223a2243686f227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a373a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22637574222c22706c61796572223a2243686f222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 252, 'P1/file:3be7305466edc46bd3e0d562:7:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 11, 'layout_dealt.v1', '\x7b2268617368223a2234316265303430396166303636303633633638306565346534393233343664346162333266633336376165653438613431313362623461393034366234613362222c22626f6479223a7b22706f736974696f6e223a3235332c22656e747279223a3235332c226576656e74223a7b2274797065223a226c61796f75745f6465616c74222c226361726473223a5b223273222c223564222c225168222c223663225d2c22706c61636573223a5b7b2272616e6b223a2232222c226361726473223a5b223273225d7d2c7b2272616e6b223a2235222c226361726473223a5b223564225d7d2c7b2272616e6b223a2251222c226361726473223a5b225168225d7d2c7b2272616e6b223a2236222c226361726473223a5b223663225d7d5d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a383a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a226465616c5f6c61796f7574222c226361726473223a5b223273222c223564222c225168222c223663225d2c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 253, 'P1/file:3be7305466edc46bd3e0d562:8:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 12, 'bet_placed.v1', '\x7b2268617368223a2263666362393663646665363663316632363037396463383033613534663838653162373539626530656366626364356531343430633331333132326665626136222c22626f6479223a7b22706f736974696f6e223a3235342c22656e747279223a3235342c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2231222c22706c61796572223a224a6f73c3a9222c226b696e64223a2263726973735f63726f7373222c227374616b65223a343530302c226c656773223a7b2231223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a343530302c226f6e223a2232222c22616761696e7374223a2235227d7d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a393a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a224a6f73c3a9222c226b696e64223a2263726973735f63726f7373222c227374616b65223a343530302c226f6e223a2232222c22616761696e7374223a2235222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 254, 'P1/file:3be7305466edc46bd3e0d562:9:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 13, 'bet_placed.v1', '\x7b2268617368223a2237353863313165643163306339346631663739666138363963303434313463633431306639653366363639316430373838376436396262373030323366613061222c22626f6479223a7b22706f736974696f6e223a3235352c22656e747279223a3235352c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2232222c22706c61796572223a2243686f222c226b696e64223a22636972636c65222c227374616b65223a313030302c226c656773223a7b2232223a7b226b696e64223a22636972636c65222c227374616b65223a313030302c226f6e223a2251227d7d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31303a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a22636972636c65222c227374616b65223a313030302c226f6e223a2251222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 255, 'P1/file:3be7305466edc46bd3e0d562:10:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 14, 'bet_placed.v1', '\x7b2268617368223a2262333934623036623731653633636231666636663436666632333162383864313462386633353939653833313634313632346464353739643632663863386563222c22626f6479223a7b22706f736974696f6e223a3235362c22656e747279223a3235362c226576656e74223a7b2274797065223a226265745f706c61636564222c22626574223a2233222c22706c61796572223a2243686f222c226b696e64223a226d6f6e74655f6361726c6f222c227374616b65223a323530302c226c656773223a7b22332e31223a7b226b696e64223a22646f75626c6572222c227374616b65223a323030302c2273696465223a22746f70227d2c22332e32223a7b226b696e64223a2263726973735f63726f7373222c227374616b65223a3530302c226f6e223a2236222c22616761696e7374223a2251227d7d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31313a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22706c6163655f626574222c22706c61796572223a2243686f222c226b696e64223a226d6f6e74655f6361726c6f222c226c656773223a5b7b226b696e64223a22646f75626c6572222c227374616b65223a323030302c2273696465223a22746f70227d2c7b226b696e64223a2263726973735f63726f7373222c227374616b65223a3530302c226f6e223a2236222c22616761696e7374223a2251227d5d2c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 256, 'P1/file:3be7305466edc46bd3e0d562:11:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 15, 'bets_closed.v1', '\x7b2268617368223a2261313466663039633334613238363733366366623133656332383833623532323239336330376337373536636431363966663732363765346532316162306232222c22626f6479223a7b22706f736974696f6e223a3235372c22656e747279223a3235372c226576656e74223a7b2274797065223a22626574735f636c6f736564227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31323a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f62657473222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 257, 'P1/file:3be7305466edc46bd3e0d562:12:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 16, 'card_exposed.v1', '\x7b2268617368223a2236393761353066616164343837656664663334333336636166353130386232393939636166323231356563383638643265393165633730363161333134393662222c22626f6479223a7b22706f736974696f6e223a3235382c22656e747279223a3235382c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a223264222c226d617463686564223a747275652c22776f6e223a5b2231222c22332e31225d2c226c6f7374223a5b2232225d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a362c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31333a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a223264222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 258, 'P1/file:3be7305466edc46bd3e0d562:13:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 17, 'bet_collected.v1', '\x7b2268617368223a2239346465646362656235663866666239633066353561663032653232363832363436653031613038633764363865336533393931373563343762313837386231222c22626f6479223a7b22706f736974696f6e223a3235392c22656e747279223a3235382c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a2232222c22706c61796572223a2243686f222c227374616b65223a313030307d7d7d', 259, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 18, 'bet_paid.v1', '\x7b2268617368223a2264303464393561666330646131373764646263616139356631353166646133663064656532663531333634626337623834366638386461356135613132393161222c22626f6479223a7b22706f736974696f6e223a3236302c22656e747279223a3235382c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a2231222c22706c61796572223a224a6f73c3a9222c227374616b65223a343530302c22647565223a343530302c2270616964223a343530307d7d7d', 260, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 19, 'house_cut_taken.v1', '\x7b2268617368223a2263383438393566653165386333656263663538653034646639633063623738643532333639663737303965356636613463353739636130663764366331636431222c22626f6479223a7b22706f736974696f6e223a3236312c22656e747279223a3235382c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a2231222c22706c61796572223a224a6f73c3a9222c22616d6f756e74223a313130307d7d7d', 261, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 20, 'bet_paid.v1', '\x7b2268617368223a2237643865663736616464623663333937336331333265316530346333316164653764303339366364613361343233656538323239396164623466623964623561222c22626f6479223a7b22706f736974696f6e223a3236322c22656e747279223a3235382c226576656e74223a7b2274797065223a226265745f70616964222c22626574223a22332e31222c22706c61796572223a2243686f222c227374616b65223a323030302c22647565223a323030302c2270616964223a323030307d7d7d', 262, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 21, 'house_cut_taken.v1', '\x7b2268617368223a2264353533336665653464353164646537316335393935336434613639373136306233623661393263333030346465306236313064333636323132326464376630222c22626f6479223a7b22706f736974696f6e223a3236332c22656e747279223a3235382c226576656e74223a7b2274797065223a22686f7573655f6375745f74616b656e222c22626574223a22332e31222c22706c61796572223a2243686f222c22616d6f756e74223a3530307d7d7d', 263, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 22, 'card_exposed.v1', '\x7b2268617368223a2266623063323463316662653137646663663438616162376563666237313232303837303861623136316335626365353939323164343734643764346466613132222c22626f6479223a7b22706f736974696f6e223a3236342c22656e747279223a3236342c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a224b63227d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31343a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a224b63222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 264, 'P1/file:3be7305466edc46bd3e0d562:14:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 23, 'card_exposed.v1', '\x7b2268617368223a2265393332353965353262656639326534386633646531636266373533636662656436393330656534373837323336346430326431393237666337383032343161222c22626f6479223a7b22706f736974696f6e223a3236352c22656e747279223a3236352c226576656e74223a7b2274797065223a22636172645f6578706f736564222c2263617264223a225173222c226d617463686564223a747275652c226c6f7374223a5b22332e32225d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a30353a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a332c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31353a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a226578706f7365222c2263617264223a225173222c226174223a22323032362d30312d31365430353a30353a30305a227d7d7d7d', 265, 'P1/file:3be7305466edc46bd3e0d562:15:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 24, 'bet_collected.v1', '\x7b2268617368223a2262663933636533633032356237333833363630373733366166393562343637623363613531623639313364633637383139663534613231626638313730356338222c22626f6479223a7b22706f736974696f6e223a3236362c22656e747279223a3236352c226576656e74223a7b2274797065223a226265745f636f6c6c6563746564222c22626574223a22332e32222c22706c61796572223a2243686f222c227374616b65223a3530307d7d7d', 266, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 25, 'hand_completed.v1', '\x7b2268617368223a2235636264393763616435393563616166636530653531363861383665316638313865623936616138393439323163383061393665633038623338613636313437222c22626f6479223a7b22706f736974696f6e223a3236372c22656e747279223a3236352c226576656e74223a7b2274797065223a2268616e645f636f6d706c65746564222c2268616e64223a2250312e332e31222c2262616e6b223a34353030307d7d7d', 267, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 26, 'cutter_settled.v1', '\x7b2268617368223a2239303036313832333436643664393836303334666531646336346231343439643264613337303237363866633036636539396435356366323763323963303466222c22626f6479223a7b22706f736974696f6e223a3236382c22656e747279223a3236382c226576656e74223a7b2274797065223a226375747465725f736574746c6564222c2262616e6b6572223a22416e61222c22637574746572223a224c6565222c22686f7573655f7368617265223a3830302c2262616e6b65725f7368617265223a3830307d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22696d706f7274222c226174223a22323032362d30312d31365430353a31303a30305a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a332c226f776e5f646179223a22323032362d30312d3135222c227368696674223a226c617465222c226b6579223a2266696c653a3362653733303534363665646334366264336530643536323a31363a616761696e2d31222c22636f6d6d616e64223a7b2274797065223a22636c6f73655f7461626c65222c226174223a22323032362d30312d31365430353a31303a30305a227d7d7d7d', 268, 'P1/file:3be7305466edc46bd3e0d562:16:again-1');
INSERT INTO public.events VALUES ('table/P1/3', 27, 'bank_passed.v1', '\x7b2268617368223a2238613566376338386533653761663839306134313032306632393238373534386536636438636539386161326437303864623564343839613437613463653631222c22626f6479223a7b22706f736974696f6e223a3236392c22656e747279223a3236382c226576656e74223a7b2274797065223a2262616e6b5f706173736564222c2262616e6b6572223a22416e61222c226e6578745f62616e6b6572223a6e756c6c2c22726561736f6e223a227461626c655f636c6f736564222c2272657475726e6564223a34353030307d7d7d', 269, NULL);
INSERT INTO public.events VALUES ('table/P1/3', 28, 'table_closed.v1', '\x7b2268617368223a2232303366383761636362626466613962306434353436376663356533626265313339346334373066613466636230616566623464396534623135363937373234222c22626f6479223a7b22706f736974696f6e223a3237302c22656e747279223a3236382c226576656e74223a7b2274797065223a227461626c655f636c6f736564227d7d7d', 270, NULL);
INSERT INTO public.events VALUES ('site', 21, 'session_voided.v1', '\x7b2268617368223a2265333939393231303832626539343935336537663938353230393737313739356130323464646263363932643738636632396432383937643565306333646535222c22626f6479223a7b22706f736974696f6e223a3237312c22656e747279223a3237312c226576656e74223a7b2274797065223a2273657373696f6e5f766f69646564222c227461626c65223a225031222c2273657373696f6e223a322c22726561736f6e223a226974207761732074797065642077726f6e676c79227d2c227374616d70223a7b226279223a2261756469746f72222c22766961223a22617069222c226174223a22323032362d30332d31315431363a34303a30325a222c227265636f72646564223a22323032362d30332d31315431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c227368696674223a226c617465222c227365636f6e64223a2273757065727669736f72227d7d7d', 271, NULL);
INSERT INTO public.events VALUES ('drop/D2', 13, 'drop_reworked.v1', '\x7b2268617368223a2232393166306664656166633835316331613938666537616338343633356637663032376339383664363363316237383365396535323532336538326433303862222c22626f6479223a7b22706f736974696f6e223a3237322c22656e747279223a3237322c226576656e74223a7b2274797065223a2264726f705f7265776f726b6564222c2264726f70223a224432222c226578706563746564223a313731322c226368616e6765223a2d3232357d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31325431363a34303a30325a222c227265636f72646564223a22323032362d30332d31325431363a34303a30325a222c22646179223a22323032362d30332d3131222c226576656e7473223a312c226f776e5f646179223a22323032362d30332d3130222c227368696674223a226561726c79227d7d7d', 272, NULL);
INSERT INTO public.events VALUES ('site', 22, 'day_closed.v1', '\x7b2268617368223a2236373430386661306362633938323536323736313964323237643138653531666134393135663039383239376662376662643939343861653631373162313866222c22626f6479223a7b22706f736974696f6e223a3237332c22656e747279223a3237332c226576656e74223a7b2274797065223a226461795f636c6f736564222c22646179223a22323032362d30332d3131222c2270726576696f7573223a22323032362d30332d3130222c2268616e6473223a322c227374616b6564223a393030302c22726576656e7565223a313032357d2c227374616d70223a7b226279223a22636f6e74726f6c6c6572222c22766961223a22617069222c226174223a22323032362d30332d31325431363a34303a30325a222c227265636f72646564223a22323032362d30332d31325431363a34303a30325a222c22646179223a22323032362d30332d3132222c226576656e7473223a322c227368696674223a226c617465227d7d7d', 273, NULL);
INSERT INTO public.events VALUES ('site', 23, 'outstanding_noted.v1', '\x7b2268617368223a2261313934396662333662623034353138653730376466363733356637346666306362636238643664356239333363366330373062356530306335303132613839222c22626f6479223a7b22706f736974696f6e223a3237342c22656e747279223a3237332c226576656e74223a7b2274797065223a226f75747374616e64696e675f6e6f746564222c226f75747374616e64696e67223a5b7b226b696e64223a226f70656e5f7461626c65222c227375626a656374223a225031222c2273696e6365223a22323032362d30332d3131227d2c7b226b696e64223a226e6f745f7369676e65645f6f6666222c227375626a656374223a224432222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a2d3631327d2c7b226b696e64223a22756e73656e745f706c6179222c227375626a656374223a224d31222c2273696e6365223a22323032362d30332d3130222c22656e7472696573223a337d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e33222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3630302c22646562746f72223a22416e61222c226372656469746f72223a2242656e227d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e33222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3530302c22646562746f72223a22446576222c226372656469746f72223a22416e61227d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e31222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3735302c22646562746f72223a22416e61222c226372656469746f72223a2242656e227d2c7b226b696e64223a2264656274222c227375626a656374223a224d312e312e31222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a3132352c22646562746f72223a22416e61222c226372656469746f72223a2274686520686f757365227d2c7b226b696e64223a2263617365222c227375626a656374223a224331222c2273696e6365223a22323032362d30332d3130222c22616d6f756e74223a313030307d5d2c226576656e7473223a3237312c227665726966696564223a307d7d7d', 274, NULL);
INSERT INTO public.events VALUES ('site', 24, 'log_went_back.v1', '\x7b2268617368223a2234386666326361353232383739653265363165343335313161643661343630323063386633316235653234333162313039383466376434363133353434353262222c22626f6479223a7b22706f736974696f6e223a3237352c22656e747279223a3237352c226576656e74223a7b2274797065223a226c6f675f77656e745f6261636b222c226669727374223a3237352c226c617374223a3237352c22656e7472696573223a5b7b22706f736974696f6e223a3237352c2268617368223a2230303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030222c2273747265616d223a227461626c652f50312f31222c2268616e64223a6e756c6c2c22656e74657265645f6279223a22506174222c226174223a22323032362d30332d31325431373a31303a30325a222c22636f6d6d616e64223a6e756c6c2c22776f726473223a22416e61207075747320243520696e207468652062616e6b2e227d5d7d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22636f6d6d616e645f6c696e65222c226174223a22323032362d30332d31325431373a31303a30325a222c227265636f72646564223a22323032362d30332d31325431373a31303a30325a222c22646179223a22323032362d30332d3132222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 275, NULL);
INSERT INTO public.events VALUES ('site', 25, 'loss_reviewed.v1', '\x7b2268617368223a2233666561373534323063633065363464616635656465316538643436306338623137353861373931613637393831643432633437656135313633636537376161222c22626f6479223a7b22706f736974696f6e223a3237362c22656e747279223a3237362c226576656e74223a7b2274797065223a226c6f73735f7265766965776564222c22726561736f6e223a2269742077617320656e746572656420616761696e227d2c227374616d70223a7b226279223a2273757065727669736f72222c22766961223a22617069222c226174223a22323032362d30332d31325431373a31303a30325a222c227265636f72646564223a22323032362d30332d31325431373a31303a30325a222c22646179223a22323032362d30332d3132222c226576656e7473223a312c227368696674223a226c617465227d7d7d', 276, NULL);
INSERT INTO public.events VALUES ('site', 26, 'origin_continued.v1', '\x7b2268617368223a2235613438366535326234623534336631653561323134333839386362333063613332376362646662653862316430393964303333343939656264323537366566222c22626f6479223a7b22706f736974696f6e223a3237372c22656e747279223a3237372c226576656e74223a7b2274797065223a226f726967696e5f636f6e74696e756564222c226f726967696e223a22637574626f6f6b2f3635623364396439306262646239663236623665666637652e61667465722d3237342e3436666336303534222c2270726576696f7573223a22637574626f6f6b2f363562336439643930626264623966323662366566663765222c22736861726564223a3237347d2c227374616d70223a7b226279223a226f733a6f70657261746f72222c22766961223a22636f6d6d616e645f6c696e65222c226174223a22323032362d30332d31325431373a31303a30325a222c227265636f72646564223a22323032362d30332d31325431373a31303a30325a222c22646179223a22323032362d30332d3132222c226576656e7473223a322c227368696674223a226c617465227d7d7d', 277, NULL);
INSERT INTO public.events VALUES ('site', 27, 'signing_key_added.v1', '\x7b2268617368223a2263323031366365353132363532366563666663633565656264656661376666663638646137303133623864633935393333663734326566346264333435646662222c22626f6479223a7b22706f736974696f6e223a3237382c22656e747279223a3237372c226576656e74223a7b2274797065223a227369676e696e675f6b65795f6164646564222c227075626c69635f6b6579223a22637574626f6f6b2f3635623364396439306262646239663236623665666637652e61667465722d3237342e34366663363035342b31653639626339312b416450483076616b2b326a7347313738574d7a7a7a5864567a35346f4b7967464d44464c50455334626c6175227d7d7d', 278, NULL);


--
-- Data for Name: exceptions_v6; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.exceptions_v6 VALUES (2, 2, '2026-03-10', 'day', 1773144000000000, 1773144000000000, '', NULL, 'admin', NULL, NULL, 1, 'clock_change', 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, 'UTC', '06:00', 'America/Los_Angeles', '04:00', 0);
INSERT INTO public.exceptions_v6 VALUES (9, 9, '2026-03-10', 'day', 1773144000000000, 1773144000000000, '', NULL, 'admin', NULL, NULL, 1, 'policy_change', 0, 'second_person_for_mispay_write_off', NULL, NULL, NULL, NULL, 0, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (10, 10, '2026-03-10', 'day', 1773144000000000, 1773144000000000, '', NULL, 'admin', NULL, NULL, 1, 'policy_change', 0, 'retention_years', NULL, NULL, NULL, NULL, 5, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (11, 11, '2026-03-10', 'day', 1773144000000000, 1773144000000000, '', NULL, 'admin', NULL, NULL, 1, 'policy_change', 0, 'shifts', NULL, '{"type":"shifts_set","shifts":[{"name":"early","starts":"04:00:00"},{"name":"late","starts":"07:00:00"}],"since":"2026-03-10T12:00:00Z"}', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (51, 51, '2026-03-10', 'early', 1773146040000000, 1773146040000000, 'M1', 'M1.1.2', 'clerk', 'supervisor', NULL, 1, 'strike', -1000, 'card_exposed', 'mis-keyed', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (59, 59, '2026-03-10', 'early', 1773146160000000, 1773146160000000, 'M1', 'M1.1.2', 'clerk', NULL, NULL, 1, 'mispay', 500, NULL, 'a chip too many', NULL, 'a', 'Ben', 1000, 1500, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (78, 78, '2026-03-10', 'early', 1773146400000000, 1773146400000000, 'M1', 'M1.1.4', 'clerk', NULL, NULL, 1, 'irregularity', 0, 'flashed_card', 'seen', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (80, 79, '2026-03-10', 'early', 1773146400000000, 1773146400000000, 'M1', 'M1.1.4', 'clerk', NULL, NULL, 1, 'misdeal', 0, NULL, 'the tablet is dead', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (81, 81, '2026-03-10', 'early', 1773146520000000, 1773146520000000, 'M1', 'M1.1.4', 'clerk', 'supervisor', NULL, 1, 'variance', -100, 'box', NULL, NULL, NULL, NULL, 1375, 1275, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (83, 83, '2026-03-10', 'early', 1773146520000000, 1773146520000000, 'M1', NULL, 'clerk', NULL, NULL, 1, 'cutter_not_on_staff', 0, NULL, NULL, '[]', NULL, 'Marta', 0, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (84, 84, '2026-03-10', 'early', 1773146640000000, 1773146640000000, 'M1', 'M1.1.4', 'clerk', 'supervisor', NULL, 1, 'variance', -500, 'bank', NULL, NULL, NULL, NULL, 91000, 90500, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (85, 85, '2026-03-10', 'early', 1773146640000000, 1773146640000000, 'M1', NULL, 'clerk', 'supervisor', NULL, 1, 'bank_restated', -500, NULL, 'as counted', NULL, NULL, 'Ana', 91000, 90500, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (86, 86, '2026-03-10', 'early', 1773147960000000, 1773147960000000, 'M1', NULL, 'clerk', 'supervisor', NULL, 1, 'gap', 500, NULL, 'the tablet fell', NULL, NULL, NULL, 90500, 90000, 0, 1773146760000000, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (113, 113, '2026-03-10', 'early', 1773150000000000, 1773150000000000, 'B1', NULL, 'clerk', NULL, NULL, 1, 'other_terms', 0, NULL, NULL, '[]', NULL, NULL, 0, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (115, 115, '2026-03-10', 'early', 1773150000000000, 1773150000000000, 'A1', NULL, 'supervisor', NULL, NULL, 1, 'carry_over', 5000, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (129, 129, '2026-03-10', 'early', 1773150000000000, 1773150000000000, 'A1', NULL, 'supervisor', NULL, NULL, 1, 'other_terms', 0, NULL, NULL, '[]', NULL, NULL, 0, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (145, 145, '2026-03-10', 'late', 1773153600000000, 1773153600000000, 'M1', 'M1.1.2', 'supervisor', NULL, NULL, 1, 'mispay_settled', -500, 'repaid', 'at the cage', NULL, 'a', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (148, 148, '2026-03-10', 'late', 1773153600000000, 1773153600000000, 'M1', 'M1.1.3', 'supervisor', NULL, NULL, 1, 'mispay', 500, NULL, 'a chip too many', NULL, 'b', 'Dev', 2000, 2500, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (150, 150, '2026-03-10', 'late', 1773153600000000, 1773153600000000, 'M1', 'M1.1.3', 'auditor', 'supervisor', NULL, 1, 'amendment', 1000, NULL, 'seen on camera', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (152, 152, '2026-03-10', 'late', 1773153600000000, 1773153600000000, 'M1', 'M1.1.3', 'relief', NULL, NULL, 1, 'debt_settled', 400, 'paid', 'at the cage', NULL, NULL, 'Ben', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (161, 161, '2026-03-10', 'late', 1773155400000000, 1773155400000000, 'M1', 'M1.1.1', 'auditor', 'relief', NULL, 1, 'amendment', 875, NULL, 'camera 4', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (167, 167, '2026-03-10', 'late', 1773155400000000, 1773155400000000, 'B1', 'B1.1.1', 'auditor', 'supervisor', NULL, 1, 'goodwill', 500, 'C2', NULL, NULL, NULL, 'Cho', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (168, 168, '2026-03-10', 'late', 1773157200000000, 1773157200000000, 'M1', NULL, 'clerk', NULL, NULL, 1, 'repaired_tap', 0, 'dropped', 'both tablets had it', 'Card 5♥', NULL, 'Pat', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (171, 171, '2026-03-10', 'early', 1773159001000000, 1773159001000000, 'M1', NULL, 'supervisor', NULL, NULL, 1, 'pull_withdrawn', 0, NULL, 'the wrong table', 'D1', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (175, 174, '2026-03-10', 'early', 1773159002000000, 1773159002000000, 'M1', NULL, 'Omar', NULL, NULL, 1, 'counts_differed', 0, NULL, NULL, 'D2', NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (178, 177, '2026-03-10', 'early', 1773159002000000, 1773159002000000, 'M1', NULL, 'Omar', NULL, NULL, 1, 'drop_variance', -487, 'drop_counted', NULL, 'D2', NULL, NULL, 1487, 1000, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (179, 179, '2026-03-10', 'early', 1773159002000000, 1773159002000000, 'M1', NULL, 'controller', NULL, NULL, 1, 'recount', 487, NULL, 'it is short', 'D2', NULL, NULL, 0, 1000, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (182, 181, '2026-03-10', 'early', 1773159002000000, 1773159002000000, 'M1', NULL, 'Omar', NULL, NULL, 1, 'drop_variance', -387, 'drop_counted', NULL, 'D2', NULL, NULL, 1487, 1100, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (183, 183, '2026-03-10', 'early', 1773159002000000, 1773159002000000, 'M1', NULL, 'controller', NULL, NULL, 1, 'variance_signed_off', 0, NULL, 'nothing on camera', 'D2', NULL, NULL, 0, -387, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (199, 195, '2026-03-11', 'late', 1773158402000000, 1773245402000000, 'M1', 'M1.1.5', 'supervisor', NULL, '2026-03-10', 1, 'late_entry', 1000, 'entered_late', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (211, 211, '2026-03-11', 'late', 1773247202000000, 1773247202000000, 'P1', NULL, 'clerk', NULL, NULL, 1, 'other_terms', 0, NULL, NULL, '[]', NULL, NULL, 0, 1, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (237, 235, '2026-03-11', 'late', 1768539900000000, 1773247202000000, 'P1', 'P1.2.1', 'os:operator', NULL, '2026-01-15', 1, 'late_entry', 7500, 'day_closed', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (243, 243, '2026-03-11', 'late', 1773247202000000, 1773247202000000, 'P1', NULL, 'os:operator', NULL, NULL, 1, 'imported_anyway', 0, 'session P1.2', NULL, NULL, NULL, NULL, 0, 3, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (267, 265, '2026-03-11', 'late', 1768539900000000, 1773247202000000, 'P1', 'P1.3.1', 'os:operator', NULL, '2026-01-15', 1, 'late_entry', 8000, 'day_closed', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (271, 271, '2026-03-11', 'late', 1773247202000000, 1773247202000000, 'P1', NULL, 'auditor', 'supervisor', NULL, 1, 'session_voided', 0, NULL, 'it was typed wrongly', NULL, NULL, NULL, 0, 2, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (272, 272, '2026-03-11', 'early', 1773333602000000, 1773333602000000, 'M1', NULL, 'controller', NULL, '2026-03-10', 1, 'drop_variance', -225, 'drop_reworked', NULL, 'D2', NULL, NULL, 1712, 1100, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (275, 275, '2026-03-12', 'late', 1773335402000000, 1773335402000000, '', NULL, 'os:operator', NULL, NULL, 1, 'log_went_back', 0, NULL, NULL, NULL, NULL, NULL, 275, 275, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (276, 276, '2026-03-12', 'late', 1773335402000000, 1773335402000000, '', NULL, 'supervisor', NULL, NULL, 1, 'loss_reviewed', 0, NULL, 'it was entered again', NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.exceptions_v6 VALUES (277, 277, '2026-03-12', 'late', 1773335402000000, 1773335402000000, '', NULL, 'os:operator', NULL, NULL, 1, 'new_origin', 0, 'cutbook/65b3d9d90bbdb9f26b6eff7e', NULL, NULL, NULL, NULL, 0, 274, NULL, NULL, NULL, NULL, NULL, NULL, 0);


--
-- Data for Name: hands_v4; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.hands_v4 VALUES (25, '2026-03-10', 'early', 1773145920000000, 'M1', 'monte_bank', 'M1.1.1', 'Ana', 'Lee', 10, 1, 0);
INSERT INTO public.hands_v4 VALUES (41, '2026-03-10', 'early', 1773146040000000, 'M1', 'monte_bank', 'M1.1.2', 'Ana', 'Lee', 26, 1, 0);
INSERT INTO public.hands_v4 VALUES (60, '2026-03-10', 'early', 1773146280000000, 'M1', 'monte_bank', 'M1.1.3', 'Ana', 'Lee', 45, 1, 0);
INSERT INTO public.hands_v4 VALUES (73, '2026-03-10', 'early', 1773146400000000, 'M1', 'monte_bank', 'M1.1.4', 'Ana', 'Lee', 58, 1, 0);
INSERT INTO public.hands_v4 VALUES (100, '2026-03-10', 'early', 1773150000000000, 'B1', 'banker_and_broker', 'B1.1.1', 'Ana', NULL, 9, 1, 0);
INSERT INTO public.hands_v4 VALUES (116, '2026-03-10', 'early', 1773150000000000, 'A1', 'ace_deuce_jack', 'A1.1.1', 'Ana', NULL, 3, 1, 0);
INSERT INTO public.hands_v4 VALUES (189, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', 'M1.1.5', 'Ben', 'Marta', 78, 1, 0);
INSERT INTO public.hands_v4 VALUES (220, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.2.1', 'Ana', 'Lee', 8, 1, 0);
INSERT INTO public.hands_v4 VALUES (250, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.3.1', 'Ana', 'Lee', 8, 1, 0);


--
-- Data for Name: house_cash_v1; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.house_cash_v1 VALUES (40, '2026-03-10', NULL, 'early', 1773145920000000, 'M1', 'box', 'hand_fee', 100, NULL, 'M1.1.1', 'clerk', 'M1.1-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (50, '2026-03-10', NULL, 'early', 1773146040000000, 'M1', 'box', 'hand_fee', 100, NULL, 'M1.1.2', 'clerk', 'M1.1-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (51, '2026-03-10', NULL, 'early', 1773146040000000, 'M1', 'box', 'hand_fee', -100, 'struck', 'M1.1.2', 'clerk', 'M1.1-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (58, '2026-03-10', NULL, 'early', 1773146160000000, 'M1', 'box', 'hand_fee', 100, NULL, 'M1.1.2', 'clerk', 'M1.1-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (72, '2026-03-10', NULL, 'early', 1773146280000000, 'M1', 'box', 'hand_fee', 100, NULL, 'M1.1.3', 'clerk', 'M1.1-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (86, '2026-03-10', NULL, 'early', 1773147960000000, 'M1', 'box', 'gap', 500, NULL, NULL, 'clerk', NULL, 'Marta', 0);
INSERT INTO public.house_cash_v1 VALUES (87, '2026-03-10', NULL, 'early', 1773148080000000, 'M1', 'box', 'house_share', 687, NULL, NULL, 'clerk', 'M1.1-1', 'Marta', 0);
INSERT INTO public.house_cash_v1 VALUES (167, '2026-03-10', NULL, 'late', 1773155400000000, 'B1', 'cage', 'goodwill', -500, NULL, 'B1.1.1', 'supervisor', NULL, NULL, 0);
INSERT INTO public.house_cash_v1 VALUES (199, '2026-03-11', '2026-03-10', 'late', 1773158402000000, 'M1', 'box', 'hand_fee', 100, NULL, 'M1.1.5', 'supervisor', 'M1.1-3', 'Marta', 0);
INSERT INTO public.house_cash_v1 VALUES (200, '2026-03-11', '2026-03-10', 'late', 1773158402000000, 'M1', 'box', 'house_share', 125, NULL, 'M1.1.5', 'supervisor', 'M1.1-3', 'Marta', 0);
INSERT INTO public.house_cash_v1 VALUES (238, '2026-03-11', '2026-01-15', 'late', 1768540200000000, 'P1', 'box', 'house_share', 700, NULL, 'P1.2.1', 'os:operator', 'P1.2-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (268, '2026-03-11', '2026-01-15', 'late', 1768540200000000, 'P1', 'box', 'house_share', 800, NULL, 'P1.3.1', 'os:operator', 'P1.3-1', 'Lee', 0);
INSERT INTO public.house_cash_v1 VALUES (271, '2026-03-11', '2026-01-15', 'late', 1768540200000000, 'P1', 'box', 'house_share', -700, 'void', 'P1.2.1', 'os:operator', 'P1.2-1', 'Lee', 0);


--
-- Data for Name: passwords; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.passwords VALUES ('37ced5b75ad0b09f04f32745906f35e41aa6fcb7c3dacf9598fa24bd8392e4d3', '$argon2id$v=19$m=65536,t=3,p=4$o4hdtiC69UNd5DJAKa3wZg$JeQvKKF4TmbpftPM/Ycb+CIUG/pJZrXAN428dtphEBo');


--
-- Data for Name: postings_v7; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.postings_v7 VALUES (24, '2026-03-10', 'early', 1773145800000000, 'M1', NULL, 'bank_funded', 'players:Ana', 'banks:M1', 100000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (29, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_placed', 'players:Ben', 'stakes:M1', 4000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (30, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_placed', 'players:Cho', 'stakes:M1', 1000, 'Cho', 'b', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (31, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_placed', 'players:p_61f1196b3779c68b', 'stakes:M1', 500, 'p_61f1196b3779c68b', 'c', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (34, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_collected', 'stakes:M1', 'banks:M1', 1000, 'Cho', 'b', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (35, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_paid', 'stakes:M1', 'players:Ben', 4000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (35, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_paid', 'banks:M1', 'players:Ben', 4000, 'Ben', 'a', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (36, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'house_cut_taken', 'players:Ben', 'boxes:M1', 1000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (37, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_paid', 'stakes:M1', 'players:p_61f1196b3779c68b', 500, 'p_61f1196b3779c68b', 'c', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (37, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'bet_paid', 'banks:M1', 'players:p_61f1196b3779c68b', 1500, 'p_61f1196b3779c68b', 'c', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (38, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'house_cut_taken', 'players:p_61f1196b3779c68b', 'boxes:M1', 375, 'p_61f1196b3779c68b', 'c', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (40, '2026-03-10', 'early', 1773145920000000, 'M1', 'M1.1.1', 'hand_fee_charged', 'players:Ana', 'revenue:fees', 100, 'Ana', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (45, '2026-03-10', 'early', 1773146040000000, 'M1', 'M1.1.2', 'bet_placed', 'players:Ben', 'stakes:M1', 1000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (48, '2026-03-10', 'early', 1773146040000000, 'M1', 'M1.1.2', 'bet_collected', 'stakes:M1', 'banks:M1', 1000, 'Ben', 'a', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (50, '2026-03-10', 'early', 1773146040000000, 'M1', 'M1.1.2', 'hand_fee_charged', 'players:Ana', 'revenue:fees', 100, 'Ana', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (51, '2026-03-10', 'early', 1773146040000000, 'M1', 'M1.1.2', 'bet_collected', 'stakes:M1', 'banks:M1', -1000, 'Ben', 'a', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (51, '2026-03-10', 'early', 1773146040000000, 'M1', 'M1.1.2', 'hand_fee_charged', 'players:Ana', 'revenue:fees', -100, 'Ana', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (56, '2026-03-10', 'early', 1773146160000000, 'M1', 'M1.1.2', 'bet_paid', 'stakes:M1', 'players:Ben', 1000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (56, '2026-03-10', 'early', 1773146160000000, 'M1', 'M1.1.2', 'bet_paid', 'banks:M1', 'players:Ben', 1000, 'Ben', 'a', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (58, '2026-03-10', 'early', 1773146160000000, 'M1', 'M1.1.2', 'hand_fee_charged', 'players:Ana', 'revenue:fees', 100, 'Ana', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (59, '2026-03-10', 'early', 1773146160000000, 'M1', 'M1.1.2', 'mispay_recorded', 'banks:M1', 'mispays:Ben', 500, 'Ana', 'a', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (64, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'bet_placed', 'players:Ben', 'stakes:M1', 1000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (65, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'bet_placed', 'players:Dev', 'stakes:M1', 2000, 'Dev', 'b', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (69, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'bet_paid', 'stakes:M1', 'players:Dev', 2000, 'Dev', 'b', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (69, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'bet_paid', 'banks:M1', 'players:Dev', 2000, 'Dev', 'b', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (70, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'bet_paid', 'stakes:M1', 'players:Ben', 1000, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (70, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'bet_paid', 'banks:M1', 'players:Ben', 1000, 'Ben', 'a', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (72, '2026-03-10', 'early', 1773146280000000, 'M1', 'M1.1.3', 'hand_fee_charged', 'players:Ana', 'revenue:fees', 100, 'Ana', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (77, '2026-03-10', 'early', 1773146400000000, 'M1', 'M1.1.4', 'bet_placed', 'players:Ben', 'stakes:M1', 500, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (79, '2026-03-10', 'early', 1773146400000000, 'M1', 'M1.1.4', 'bet_returned', 'stakes:M1', 'players:Ben', 500, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (81, '2026-03-10', 'early', 1773146520000000, 'M1', 'M1.1.4', 'cash_counted', 'variances:M1:box', 'suspense', 100, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (84, '2026-03-10', 'early', 1773146640000000, 'M1', 'M1.1.4', 'cash_counted', 'variances:M1:bank', 'suspense', 500, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (85, '2026-03-10', 'early', 1773146640000000, 'M1', NULL, 'bank_restated', 'banks:M1', 'players:Ana', 500, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (85, '2026-03-10', 'early', 1773146640000000, 'M1', NULL, 'bank_restated', 'suspense', 'variances:M1:bank', 500, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (86, '2026-03-10', 'early', 1773147960000000, 'M1', NULL, 'gap_recorded', 'banks:M1', 'players:Ana', 500, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (86, '2026-03-10', 'early', 1773147960000000, 'M1', NULL, 'gap_recorded', 'gaps:M1', 'revenue:gaps', 500, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (87, '2026-03-10', 'early', 1773148080000000, 'M1', NULL, 'cutter_settled', 'boxes:M1', 'revenue:cut', 687, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (87, '2026-03-10', 'early', 1773148080000000, 'M1', NULL, 'cutter_settled', 'boxes:M1', 'players:Ana', 688, 'Ana', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (88, '2026-03-10', 'early', 1773148080000000, 'M1', NULL, 'bank_passed', 'banks:M1', 'players:Ana', 90000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (98, '2026-03-10', 'early', 1773150000000000, 'B1', NULL, 'bank_funded', 'players:Ana', 'banks:B1', 10000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (104, '2026-03-10', 'early', 1773150000000000, 'B1', 'B1.1.1', 'bet_placed', 'players:Ben', 'stakes:B1', 500, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (108, '2026-03-10', 'early', 1773150000000000, 'B1', 'B1.1.1', 'bet_paid', 'stakes:B1', 'players:Ben', 500, 'Ben', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (108, '2026-03-10', 'early', 1773150000000000, 'B1', 'B1.1.1', 'bet_paid', 'banks:B1', 'players:Ben', 500, 'Ben', 'a', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (110, '2026-03-10', 'early', 1773150000000000, 'B1', 'B1.1.1', 'bank_passed', 'banks:B1', 'players:Ana', 9500, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (115, '2026-03-10', 'early', 1773150000000000, 'A1', NULL, 'position_carried', 'players:Ana', 'banks:A1', 5000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (120, '2026-03-10', 'early', 1773150000000000, 'A1', 'A1.1.1', 'bet_placed', 'players:Ben', 'stakes:A1', 500, 'Ben', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (125, '2026-03-10', 'early', 1773150000000000, 'A1', 'A1.1.1', 'bet_collected', 'stakes:A1', 'banks:A1', 500, 'Ben', '1', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (127, '2026-03-10', 'early', 1773150000000000, 'A1', 'A1.1.1', 'bank_passed', 'banks:A1', 'players:Ana', 5500, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (145, '2026-03-10', 'late', 1773153600000000, 'M1', 'M1.1.2', 'mispay_settled', 'mispays:Ben', 'players:Ana', 500, 'Ana', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (148, '2026-03-10', 'late', 1773153600000000, 'M1', 'M1.1.3', 'mispay_recorded', 'players:Ana', 'mispays:Dev', 500, 'Ana', 'b', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (150, '2026-03-10', 'late', 1773153600000000, 'M1', 'M1.1.3', 'amendment_approved', 'adjustments:M1', 'players:Ben', 1000, 'Ben', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (150, '2026-03-10', 'late', 1773153600000000, 'M1', 'M1.1.3', 'amendment_approved', 'players:Ana', 'adjustments:M1', 1000, 'Ana', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (161, '2026-03-10', 'late', 1773155400000000, 'M1', 'M1.1.1', 'amendment_approved', 'adjustments:M1', 'players:Ben', 750, 'Ben', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (161, '2026-03-10', 'late', 1773155400000000, 'M1', 'M1.1.1', 'amendment_approved', 'players:Ana', 'adjustments:M1', 875, 'Ana', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (161, '2026-03-10', 'late', 1773155400000000, 'M1', 'M1.1.1', 'amendment_approved', 'adjustments:M1', 'revenue:cut', 125, NULL, NULL, NULL, NULL, 2);
INSERT INTO public.postings_v7 VALUES (167, '2026-03-10', 'late', 1773155400000000, 'B1', 'B1.1.1', 'goodwill_paid', 'expenses:goodwill', 'players:Cho', 500, 'Cho', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (178, '2026-03-10', 'early', 1773159002000000, 'M1', NULL, 'drop_counted', 'variances:M1:drop', 'suspense', 487, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (179, '2026-03-10', 'early', 1773159002000000, 'M1', NULL, 'recount_ordered', 'suspense', 'variances:M1:drop', 487, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (182, '2026-03-10', 'early', 1773159002000000, 'M1', NULL, 'drop_counted', 'variances:M1:drop', 'suspense', 387, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (188, '2026-03-11', 'late', 1773158402000000, 'M1', NULL, 'bank_funded', 'players:Ben', 'banks:M1', 5000, 'Ben', NULL, 'Ben', NULL, 0);
INSERT INTO public.postings_v7 VALUES (193, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'bet_placed', 'players:Cho', 'stakes:M1', 1000, 'Cho', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (196, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'bet_paid', 'stakes:M1', 'players:Cho', 1000, 'Cho', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (196, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'bet_paid', 'banks:M1', 'players:Cho', 1000, 'Cho', 'a', 'Ben', NULL, 1);
INSERT INTO public.postings_v7 VALUES (197, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'house_cut_taken', 'players:Cho', 'boxes:M1', 250, 'Cho', 'a', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (199, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'hand_fee_charged', 'players:Ben', 'revenue:fees', 100, 'Ben', NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (200, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'cutter_settled', 'boxes:M1', 'revenue:cut', 125, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (200, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'cutter_settled', 'boxes:M1', 'players:Ben', 125, 'Ben', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (201, '2026-03-11', 'late', 1773158402000000, 'M1', 'M1.1.5', 'bank_passed', 'banks:M1', 'players:Ben', 4000, 'Ben', NULL, 'Ben', NULL, 0);
INSERT INTO public.postings_v7 VALUES (210, '2026-03-11', 'late', 1773247202000000, 'P1', NULL, 'bank_funded', 'players:Ana', 'banks:P1', 10000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (219, '2026-03-11', 'late', 1768539600000000, 'P1', NULL, 'bank_funded', 'players:Ana', 'banks:P1', 50000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (224, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_placed', 'players:José', 'stakes:P1', 4000, 'José', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (225, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_placed', 'players:Cho', 'stakes:P1', 1000, 'Cho', '2', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (226, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_placed', 'players:Cho', 'stakes:P1', 2500, 'Cho', '3', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (229, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_collected', 'stakes:P1', 'banks:P1', 1000, 'Cho', '2', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (230, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_paid', 'stakes:P1', 'players:José', 4000, 'José', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (230, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_paid', 'banks:P1', 'players:José', 4000, 'José', '1', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (231, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'house_cut_taken', 'players:José', 'boxes:P1', 1000, 'José', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (232, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_paid', 'stakes:P1', 'players:Cho', 2000, 'Cho', '3.1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (232, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_paid', 'banks:P1', 'players:Cho', 2000, 'Cho', '3.1', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (233, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'house_cut_taken', 'players:Cho', 'boxes:P1', 500, 'Cho', '3.1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (236, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.2.1', 'bet_collected', 'stakes:P1', 'banks:P1', 500, 'Cho', '3.2', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (238, '2026-03-11', 'late', 1768540200000000, 'P1', 'P1.2.1', 'cutter_settled', 'boxes:P1', 'revenue:cut', 700, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (238, '2026-03-11', 'late', 1768540200000000, 'P1', 'P1.2.1', 'cutter_settled', 'boxes:P1', 'players:Ana', 800, 'Ana', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (239, '2026-03-11', 'late', 1768540200000000, 'P1', 'P1.2.1', 'bank_passed', 'banks:P1', 'players:Ana', 45500, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (249, '2026-03-11', 'late', 1768539600000000, 'P1', NULL, 'bank_funded', 'players:Ana', 'banks:P1', 50000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (254, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_placed', 'players:José', 'stakes:P1', 4500, 'José', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (255, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_placed', 'players:Cho', 'stakes:P1', 1000, 'Cho', '2', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (256, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_placed', 'players:Cho', 'stakes:P1', 2500, 'Cho', '3', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (259, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_collected', 'stakes:P1', 'banks:P1', 1000, 'Cho', '2', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (260, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_paid', 'stakes:P1', 'players:José', 4500, 'José', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (260, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_paid', 'banks:P1', 'players:José', 4500, 'José', '1', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (261, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'house_cut_taken', 'players:José', 'boxes:P1', 1100, 'José', '1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (262, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_paid', 'stakes:P1', 'players:Cho', 2000, 'Cho', '3.1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (262, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_paid', 'banks:P1', 'players:Cho', 2000, 'Cho', '3.1', 'Ana', NULL, 1);
INSERT INTO public.postings_v7 VALUES (263, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'house_cut_taken', 'players:Cho', 'boxes:P1', 500, 'Cho', '3.1', NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (266, '2026-03-11', 'late', 1768539900000000, 'P1', 'P1.3.1', 'bet_collected', 'stakes:P1', 'banks:P1', 500, 'Cho', '3.2', 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (268, '2026-03-11', 'late', 1768540200000000, 'P1', 'P1.3.1', 'cutter_settled', 'boxes:P1', 'revenue:cut', 800, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.postings_v7 VALUES (268, '2026-03-11', 'late', 1768540200000000, 'P1', 'P1.3.1', 'cutter_settled', 'boxes:P1', 'players:Ana', 800, 'Ana', NULL, NULL, NULL, 1);
INSERT INTO public.postings_v7 VALUES (269, '2026-03-11', 'late', 1768540200000000, 'P1', 'P1.3.1', 'bank_passed', 'banks:P1', 'players:Ana', 45000, 'Ana', NULL, 'Ana', NULL, 0);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', NULL, 'bank_funded', 'players:Ana', 'banks:P1', -50000, 'Ana', NULL, 'Ana', '2026-01-15', 0);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_placed', 'players:José', 'stakes:P1', -4000, 'José', '1', NULL, '2026-01-15', 1);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_placed', 'players:Cho', 'stakes:P1', -1000, 'Cho', '2', NULL, '2026-01-15', 2);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_placed', 'players:Cho', 'stakes:P1', -2500, 'Cho', '3', NULL, '2026-01-15', 3);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_collected', 'stakes:P1', 'banks:P1', -1000, 'Cho', '2', 'Ana', '2026-01-15', 4);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_paid', 'stakes:P1', 'players:José', -4000, 'José', '1', NULL, '2026-01-15', 5);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_paid', 'banks:P1', 'players:José', -4000, 'José', '1', 'Ana', '2026-01-15', 6);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'house_cut_taken', 'players:José', 'boxes:P1', -1000, 'José', '1', NULL, '2026-01-15', 7);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_paid', 'stakes:P1', 'players:Cho', -2000, 'Cho', '3.1', NULL, '2026-01-15', 8);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_paid', 'banks:P1', 'players:Cho', -2000, 'Cho', '3.1', 'Ana', '2026-01-15', 9);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'house_cut_taken', 'players:Cho', 'boxes:P1', -500, 'Cho', '3.1', NULL, '2026-01-15', 10);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bet_collected', 'stakes:P1', 'banks:P1', -500, 'Cho', '3.2', 'Ana', '2026-01-15', 11);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'cutter_settled', 'boxes:P1', 'revenue:cut', -700, NULL, NULL, NULL, '2026-01-15', 12);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'cutter_settled', 'boxes:P1', 'players:Ana', -800, 'Ana', NULL, NULL, '2026-01-15', 13);
INSERT INTO public.postings_v7 VALUES (271, '2026-03-11', 'late', 1773247202000000, 'P1', 'P1.2.1', 'bank_passed', 'banks:P1', 'players:Ana', -45500, 'Ana', NULL, 'Ana', '2026-01-15', 14);
INSERT INTO public.postings_v7 VALUES (272, '2026-03-11', 'early', 1773333602000000, 'M1', NULL, 'drop_reworked', 'variances:M1:drop', 'suspense', 225, NULL, NULL, NULL, NULL, 0);


--
-- Data for Name: proposals_v2; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.proposals_v2 VALUES (146, '2026-03-10', 1773153600000000, 'M1.1.3', 1, 1, 'auditor', 'seen on camera', 0);
INSERT INTO public.proposals_v2 VALUES (147, '2026-03-10', 1773153600000000, 'M1.1.3', 1, 0, 'supervisor', 'the bet is on camera', 0);
INSERT INTO public.proposals_v2 VALUES (149, '2026-03-10', 1773153600000000, 'M1.1.3', 2, 1, 'auditor', 'seen on camera', 0);
INSERT INTO public.proposals_v2 VALUES (150, '2026-03-10', 1773153600000000, 'M1.1.3', 2, 0, 'supervisor', 'seen on camera', 0);
INSERT INTO public.proposals_v2 VALUES (159, '2026-03-10', 1773155400000000, 'M1.1.1', 1, 1, 'auditor', 'camera 4', 0);
INSERT INTO public.proposals_v2 VALUES (161, '2026-03-10', 1773155400000000, 'M1.1.1', 1, 0, 'relief', 'camera 4', 0);


--
-- Data for Name: register; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.register VALUES (15, 'p_61f1196b3779c68b', '3e53a35d7a858486c315acf50b029bd1', 'José Núñez', '00077', '', ' jose nunez');
INSERT INTO public.register VALUES (130, 'p_f4d482f2ba0ff822', '566b4c245f5d5b75535236025e2b2fab', 'Wei Chen', '00417', '', ' wei chen');
INSERT INTO public.register VALUES (131, 'p_473d7f12ce019177', 'd7dfa2593b5fd5c2f8fb57c269687a5c', 'Wei Chen', '00952', '', ' wei chen');
INSERT INTO public.register VALUES (132, 'p_0be1c2806fd38f6b', 'aaf6243d3317f1e6bca6ef460748104e', 'W Chen', '', '', ' w chen');
INSERT INTO public.register VALUES (134, 'p_0be1c2806fd38f6b', '597e0395e0f49c6a071455716b488330', 'Wei Chén', '', '', ' wei chen');
INSERT INTO public.register VALUES (142, 'p_473d7f12ce019177', '257b2e2284e9778d49b750f4ce58d7a1', '', '', 'counting cards', '');
INSERT INTO public.register VALUES (143, 'p_473d7f12ce019177', '61228fbab1fca6373447de3253ca9626', '', '', 'it was someone else', '');


--
-- Data for Name: results_v2; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results_v2 VALUES (39, '2026-03-10', 'early', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"]},{"rank":"6","cards":["6c"]}],"2h",[["Ben",{"kind":"criss_cross","stake":4000,"on":"2","against":"5"},true,"2h"],["Cho",{"kind":"criss_cross","stake":1000,"on":"5","against":"2"},false,"2h"],["p_61f1196b3779c68b",{"kind":"circle","stake":500,"on":"2"},true,"2h"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (49, '2026-03-10', 'early', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"]},{"rank":"5","cards":["5d"],"matched":true},{"rank":"Q","cards":["Qh"]},{"rank":"6","cards":["6c"]}],"5h",[["Ben",{"kind":"criss_cross","stake":1000,"on":"2","against":"5"},false,"5h"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (51, '2026-03-10', 'early', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"]},{"rank":"5","cards":["5d"],"matched":true},{"rank":"Q","cards":["Qh"]},{"rank":"6","cards":["6c"]}],"5h",[["Ben",{"kind":"criss_cross","stake":1000,"on":"2","against":"5"},false,"5h"]]]', -1, 0);
INSERT INTO public.results_v2 VALUES (57, '2026-03-10', 'early', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"]},{"rank":"6","cards":["6c"]},{"rank":"K","cards":["Kc"]}],"Kc",[["Ben",{"kind":"criss_cross","stake":1000,"on":"2","against":"5"},true,"2d"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (71, '2026-03-10', 'early', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"]},{"rank":"6","cards":["6c"]}],"Kc",[["Ben",{"kind":"criss_cross","stake":1000,"on":"2","against":"5"},true,"2h"],["Dev",{"kind":"criss_cross","stake":2000,"on":"2","against":"5"},true,"2h"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (109, '2026-03-10', 'early', 'banker_and_broker', 1, 'Ana', NULL, '[[],[],"9c",[["Ben",{"kind":"pile","stake":500,"pile":1},true,"As"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (126, '2026-03-10', 'early', 'ace_deuce_jack', 1, 'Ana', NULL, '[[],[],"9c",[["Ben",{"kind":"no_ace_deuce_jack","stake":500},false,"4h"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (198, '2026-03-11', 'late', 'monte_bank', 1, 'Ben', 'Marta', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"]},{"rank":"6","cards":["6c"]}],"2h",[["Cho",{"kind":"criss_cross","stake":1000,"on":"2","against":"5"},true,"2h"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (237, '2026-03-11', 'late', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"],"matched":true},{"rank":"6","cards":["6c"]}],"2d",[["José",{"kind":"criss_cross","stake":4000,"on":"2","against":"5"},true,"2d"],["Cho",{"kind":"circle","stake":1000,"on":"Q"},false,"2d"],["Cho",{"kind":"doubler","stake":2000,"side":"top"},true,"2d"],["Cho",{"kind":"criss_cross","stake":500,"on":"6","against":"Q"},false,"Qs"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (267, '2026-03-11', 'late', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"],"matched":true},{"rank":"6","cards":["6c"]}],"2d",[["José",{"kind":"criss_cross","stake":4500,"on":"2","against":"5"},true,"2d"],["Cho",{"kind":"circle","stake":1000,"on":"Q"},false,"2d"],["Cho",{"kind":"doubler","stake":2000,"side":"top"},true,"2d"],["Cho",{"kind":"criss_cross","stake":500,"on":"6","against":"Q"},false,"Qs"]]]', 1, 0);
INSERT INTO public.results_v2 VALUES (271, '2026-03-11', 'late', 'monte_bank', 1, 'Ana', 'Lee', '[["2s","5d","Qh","6c"],[{"rank":"2","cards":["2s"],"matched":true},{"rank":"5","cards":["5d"]},{"rank":"Q","cards":["Qh"],"matched":true},{"rank":"6","cards":["6c"]}],"2d",[["José",{"kind":"criss_cross","stake":4000,"on":"2","against":"5"},true,"2d"],["Cho",{"kind":"circle","stake":1000,"on":"Q"},false,"2d"],["Cho",{"kind":"doubler","stake":2000,"side":"top"},true,"2d"],["Cho",{"kind":"criss_cross","stake":500,"on":"6","against":"Q"},false,"Qs"]]]', -1, 0);


--
-- Data for Name: sessions_v3; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions_v3 VALUES (16, 'M1', 1, 'opened', '2026-03-10', 1773145800000000, 'api', 'clerk', NULL, 'monte_bank', 0);
INSERT INTO public.sessions_v3 VALUES (91, 'M1', 1, 'closed', '2026-03-10', 1773148080000000, 'api', 'clerk', NULL, NULL, 0);
INSERT INTO public.sessions_v3 VALUES (92, 'B1', 1, 'opened', '2026-03-10', 1773150000000000, 'api', 'clerk', NULL, 'banker_and_broker', 0);
INSERT INTO public.sessions_v3 VALUES (112, 'B1', 1, 'closed', '2026-03-10', 1773150000000000, 'api', 'clerk', NULL, NULL, 0);
INSERT INTO public.sessions_v3 VALUES (114, 'A1', 1, 'opened', '2026-03-10', 1773150000000000, 'api', 'supervisor', NULL, 'ace_deuce_jack', 0);
INSERT INTO public.sessions_v3 VALUES (128, 'A1', 1, 'closed', '2026-03-10', 1773150000000000, 'api', 'supervisor', NULL, NULL, 0);
INSERT INTO public.sessions_v3 VALUES (202, 'M1', 1, 'closed', '2026-03-11', 1773158402000000, 'late', 'supervisor', NULL, NULL, 0);
INSERT INTO public.sessions_v3 VALUES (203, 'P1', 1, 'opened', '2026-03-11', 1773247202000000, 'api', 'clerk', NULL, 'monte_bank', 0);
INSERT INTO public.sessions_v3 VALUES (213, 'P1', 2, 'opened', '2026-03-11', 1768539600000000, 'import', 'os:operator', NULL, 'monte_bank', 0);
INSERT INTO public.sessions_v3 VALUES (240, 'P1', 2, 'closed', '2026-03-11', 1768540200000000, 'import', 'os:operator', NULL, NULL, 0);
INSERT INTO public.sessions_v3 VALUES (242, 'P1', 3, 'opened', '2026-03-11', 1768539600000000, 'import', 'os:operator', NULL, 'monte_bank', 0);
INSERT INTO public.sessions_v3 VALUES (270, 'P1', 3, 'closed', '2026-03-11', 1768540200000000, 'import', 'os:operator', NULL, NULL, 0);
INSERT INTO public.sessions_v3 VALUES (271, 'P1', 2, 'voided', '2026-03-11', 1773247202000000, 'api', 'auditor', 'supervisor', 'it was typed wrongly', 0);


--
-- Data for Name: snapshots_v3; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: store_format; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.store_format VALUES (2);


--
-- Data for Name: subtotals_v1; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tenure_movements_v4; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenure_movements_v4 VALUES (24, 24, '2026-03-10', 'early', 1773145800000000, 'M1', 'monte_bank', NULL, 'M1.1-1', 'Ana', 'Lee', NULL, 'funded', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 100000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (36, 33, '2026-03-10', 'early', 1773145920000000, 'M1', 'monte_bank', 'M1.1.1', 'M1.1-1', 'Ana', 'Lee', NULL, 'cut', 'a', 1, 0, 0, 1000, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (38, 33, '2026-03-10', 'early', 1773145920000000, 'M1', 'monte_bank', 'M1.1.1', 'M1.1-1', 'Ana', 'Lee', NULL, 'cut', 'c', 1, 0, 0, 375, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (39, 33, '2026-03-10', 'early', 1773145920000000, 'M1', 'monte_bank', 'M1.1.1', 'M1.1-1', 'Ana', 'Lee', NULL, 'hand', 'completed', 1, 1, 5500, 0, 131774, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (40, 33, '2026-03-10', 'early', 1773145920000000, 'M1', 'monte_bank', 'M1.1.1', 'M1.1-1', 'Ana', 'Lee', NULL, 'fee', NULL, 1, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (49, 47, '2026-03-10', 'early', 1773146040000000, 'M1', 'monte_bank', 'M1.1.2', 'M1.1-1', 'Ana', 'Lee', NULL, 'hand', 'completed', 1, 1, 1000, 0, 20273, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (50, 47, '2026-03-10', 'early', 1773146040000000, 'M1', 'monte_bank', 'M1.1.2', 'M1.1-1', 'Ana', 'Lee', NULL, 'fee', NULL, 1, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (51, 47, '2026-03-10', 'early', 1773146040000000, 'M1', 'monte_bank', 'M1.1.2', 'M1.1-1', 'Ana', 'Lee', NULL, 'hand', 'completed', -1, -1, -1000, 0, -20273, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (51, 47, '2026-03-10', 'early', 1773146040000000, 'M1', 'monte_bank', 'M1.1.2', 'M1.1-1', 'Ana', 'Lee', NULL, 'fee', NULL, -1, 0, 0, 0, 0, 0, 0, -100, 0, 0, 1);
INSERT INTO public.tenure_movements_v4 VALUES (57, 55, '2026-03-10', 'early', 1773146160000000, 'M1', 'monte_bank', 'M1.1.2', 'M1.1-1', 'Ana', 'Lee', NULL, 'hand', 'completed', 1, 1, 1000, 0, 20273, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (58, 55, '2026-03-10', 'early', 1773146160000000, 'M1', 'monte_bank', 'M1.1.2', 'M1.1-1', 'Ana', 'Lee', NULL, 'fee', NULL, 1, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (71, 68, '2026-03-10', 'early', 1773146280000000, 'M1', 'monte_bank', 'M1.1.3', 'M1.1-1', 'Ana', 'Lee', NULL, 'hand', 'completed', 1, 1, 3000, 0, 60819, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (72, 68, '2026-03-10', 'early', 1773146280000000, 'M1', 'monte_bank', 'M1.1.3', 'M1.1-1', 'Ana', 'Lee', NULL, 'fee', NULL, 1, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (80, 79, '2026-03-10', 'early', 1773146400000000, 'M1', 'monte_bank', 'M1.1.4', 'M1.1-1', 'Ana', 'Lee', NULL, 'hand', 'misdeal', 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (82, 82, '2026-03-10', 'early', 1773146520000000, 'M1', 'monte_bank', 'M1.1.4', 'M1.1-1', 'Ana', 'Marta', NULL, 'relieved', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (85, 85, '2026-03-10', 'early', 1773146640000000, 'M1', 'monte_bank', NULL, 'M1.1-1', 'Ana', 'Marta', NULL, 'found', NULL, 1, 0, 0, 0, 0, 0, 0, 0, -500, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (86, 86, '2026-03-10', 'early', 1773147960000000, 'M1', 'monte_bank', NULL, 'M1.1-1', 'Ana', 'Marta', NULL, 'gap', NULL, 1, 0, 0, 0, 0, 200, 0, 300, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (86, 86, '2026-03-10', 'early', 1773147960000000, 'M1', 'monte_bank', NULL, 'M1.1-1', 'Ana', 'Marta', NULL, 'found', 'gap', 1, 0, 0, 0, 0, 0, 0, 0, -500, 0, 1);
INSERT INTO public.tenure_movements_v4 VALUES (87, 87, '2026-03-10', 'early', 1773148080000000, 'M1', 'monte_bank', NULL, 'M1.1-1', 'Ana', 'Marta', NULL, 'settled', NULL, 1, 0, 0, 0, 0, 687, 688, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (88, 87, '2026-03-10', 'early', 1773148080000000, 'M1', 'monte_bank', NULL, 'M1.1-1', 'Ana', 'Marta', NULL, 'passed', 'voluntary', 1, 0, 0, 0, 0, 0, 0, 0, 0, 90000, 0);
INSERT INTO public.tenure_movements_v4 VALUES (90, 90, '2026-03-10', 'early', 1773148080000000, 'M1', 'monte_bank', NULL, 'M1.1-2', 'Ben', 'Marta', NULL, 'passed', 'table_closed', 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (98, 98, '2026-03-10', 'early', 1773150000000000, 'B1', 'banker_and_broker', NULL, 'B1.1-1', 'Ana', NULL, NULL, 'funded', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 10000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (109, 107, '2026-03-10', 'early', 1773150000000000, 'B1', 'banker_and_broker', 'B1.1.1', 'B1.1-1', 'Ana', NULL, NULL, 'hand', 'completed', 1, 1, 500, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (110, 107, '2026-03-10', 'early', 1773150000000000, 'B1', 'banker_and_broker', 'B1.1.1', 'B1.1-1', 'Ana', NULL, NULL, 'passed', 'ace_turned', 1, 0, 0, 0, 0, 0, 0, 0, 0, 9500, 0);
INSERT INTO public.tenure_movements_v4 VALUES (111, 111, '2026-03-10', 'early', 1773150000000000, 'B1', 'banker_and_broker', 'B1.1.1', 'B1.1-2', 'Ben', NULL, NULL, 'passed', 'table_closed', 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (115, 115, '2026-03-10', 'early', 1773150000000000, 'A1', 'ace_deuce_jack', NULL, 'A1.1-1', 'Ana', NULL, NULL, 'carried', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 5000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (126, 124, '2026-03-10', 'early', 1773150000000000, 'A1', 'ace_deuce_jack', 'A1.1.1', 'A1.1-1', 'Ana', NULL, NULL, 'hand', 'completed', 1, 1, 500, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (127, 127, '2026-03-10', 'early', 1773150000000000, 'A1', 'ace_deuce_jack', 'A1.1.1', 'A1.1-1', 'Ana', NULL, NULL, 'passed', 'table_closed', 1, 0, 0, 0, 0, 0, 0, 0, 0, 5500, 0);
INSERT INTO public.tenure_movements_v4 VALUES (150, 150, '2026-03-10', 'late', 1773153600000000, 'M1', 'monte_bank', 'M1.1.3', 'M1.1-1', 'Ana', 'Lee', NULL, 'supplement', 'seen on camera', 1, 0, 1000, 0, 20273, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (161, 161, '2026-03-10', 'late', 1773155400000000, 'M1', 'monte_bank', 'M1.1.1', 'M1.1-1', 'Ana', 'Lee', NULL, 'supplement', 'camera 4', 1, 0, 1000, 250, 20273, 125, 125, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (187, 187, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', NULL, 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'carried', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (188, 188, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', NULL, 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'funded', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 5000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (197, 195, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', 'M1.1.5', 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'cut', 'a', 1, 0, 0, 250, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (198, 195, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', 'M1.1.5', 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'hand', 'completed', 1, 1, 1000, 0, 20273, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (199, 195, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', 'M1.1.5', 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'fee', NULL, 1, 0, 0, 0, 0, 0, 0, 100, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (200, 200, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', 'M1.1.5', 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'settled', NULL, 1, 0, 0, 0, 0, 125, 125, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (201, 200, '2026-03-11', 'late', 1773158402000000, 'M1', 'monte_bank', 'M1.1.5', 'M1.1-3', 'Ben', 'Marta', '2026-03-10', 'passed', 'table_closed', 1, 0, 0, 0, 0, 0, 0, 0, 0, 4000, 0);
INSERT INTO public.tenure_movements_v4 VALUES (210, 210, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', NULL, 'P1.1-1', 'Ana', 'Lee', NULL, 'funded', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 10000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (219, 219, '2026-03-11', 'late', 1768539600000000, 'P1', 'monte_bank', NULL, 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'funded', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 50000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (231, 228, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'cut', '1', 1, 0, 0, 1000, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (233, 228, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'cut', '3.1', 1, 0, 0, 500, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (237, 235, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'hand', 'completed', 1, 1, 7500, 0, 233444, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (238, 238, '2026-03-11', 'late', 1768540200000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'settled', NULL, 1, 0, 0, 0, 0, 700, 800, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (239, 238, '2026-03-11', 'late', 1768540200000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'passed', 'table_closed', 1, 0, 0, 0, 0, 0, 0, 0, 0, 45500, 0);
INSERT INTO public.tenure_movements_v4 VALUES (249, 249, '2026-03-11', 'late', 1768539600000000, 'P1', 'monte_bank', NULL, 'P1.3-1', 'Ana', 'Lee', '2026-01-15', 'funded', NULL, 1, 0, 0, 0, 0, 0, 0, 0, 50000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (261, 258, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.3.1', 'P1.3-1', 'Ana', 'Lee', '2026-01-15', 'cut', '1', 1, 0, 0, 1100, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (263, 258, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.3.1', 'P1.3-1', 'Ana', 'Lee', '2026-01-15', 'cut', '3.1', 1, 0, 0, 500, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (267, 265, '2026-03-11', 'late', 1768539900000000, 'P1', 'monte_bank', 'P1.3.1', 'P1.3-1', 'Ana', 'Lee', '2026-01-15', 'hand', 'completed', 1, 1, 8000, 0, 243580, 0, 0, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (268, 268, '2026-03-11', 'late', 1768540200000000, 'P1', 'monte_bank', 'P1.3.1', 'P1.3-1', 'Ana', 'Lee', '2026-01-15', 'settled', NULL, 1, 0, 0, 0, 0, 800, 800, 0, 0, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (269, 268, '2026-03-11', 'late', 1768540200000000, 'P1', 'monte_bank', 'P1.3.1', 'P1.3-1', 'Ana', 'Lee', '2026-01-15', 'passed', 'table_closed', 1, 0, 0, 0, 0, 0, 0, 0, 0, 45000, 0);
INSERT INTO public.tenure_movements_v4 VALUES (271, 219, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', NULL, 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'funded', NULL, -1, 0, 0, 0, 0, 0, 0, 0, -50000, 0, 0);
INSERT INTO public.tenure_movements_v4 VALUES (271, 228, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'cut', '1', -1, 0, 0, -1000, 0, 0, 0, 0, 0, 0, 1);
INSERT INTO public.tenure_movements_v4 VALUES (271, 228, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'cut', '3.1', -1, 0, 0, -500, 0, 0, 0, 0, 0, 0, 2);
INSERT INTO public.tenure_movements_v4 VALUES (271, 235, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'hand', 'completed', -1, -1, -7500, 0, -233444, 0, 0, 0, 0, 0, 3);
INSERT INTO public.tenure_movements_v4 VALUES (271, 238, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'settled', NULL, -1, 0, 0, 0, 0, -700, -800, 0, 0, 0, 4);
INSERT INTO public.tenure_movements_v4 VALUES (271, 238, '2026-03-11', 'late', 1773247202000000, 'P1', 'monte_bank', 'P1.2.1', 'P1.2-1', 'Ana', 'Lee', '2026-01-15', 'passed', 'table_closed', -1, 0, 0, 0, 0, 0, 0, 0, 0, -45500, 5);


--
-- Data for Name: tracking; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tracking VALUES ('restored.cutbook/65b3d9d90bbdb9f26b6eff7e.after-274.46fc6054', 278);
INSERT INTO public.tracking VALUES ('postings_v7', 278);
INSERT INTO public.tracking VALUES ('tenure_movements_v4', 278);
INSERT INTO public.tracking VALUES ('hands_v4', 278);
INSERT INTO public.tracking VALUES ('bet_figures_v1', 278);
INSERT INTO public.tracking VALUES ('debts_v1', 278);
INSERT INTO public.tracking VALUES ('exceptions_v6', 278);
INSERT INTO public.tracking VALUES ('sessions_v3', 278);
INSERT INTO public.tracking VALUES ('cases_v3', 278);
INSERT INTO public.tracking VALUES ('proposals_v2', 278);
INSERT INTO public.tracking VALUES ('results_v2', 278);
INSERT INTO public.tracking VALUES ('appearances_v1', 278);
INSERT INTO public.tracking VALUES ('entries_v2', 278);
INSERT INTO public.tracking VALUES ('house_cash_v1', 278);
INSERT INTO public.tracking VALUES ('drop_steps_v1', 278);
INSERT INTO public.tracking VALUES ('counts_v1', 278);
INSERT INTO public.tracking VALUES ('closes_v1', 278);
INSERT INTO public.tracking VALUES ('subtotals_v1', 278);
INSERT INTO public.tracking VALUES ('tree_v2', 278);


--
-- Data for Name: tree_v2; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tree_v2 VALUES (64, 'c152f846cae6866e1ecf3209eff450276669718c37091a4e17478bc6c74aea19', 6);
INSERT INTO public.tree_v2 VALUES (128, '5c34fce9f3a2d593ec8543a107b3e1b50146bf7cc75978e8ef285ccf7a3be6e9', 6);
INSERT INTO public.tree_v2 VALUES (128, '5bc87613dd029bd5d2640829ba5ff51aa0ad48a7f761c9b2c30588bba607a26b', 7);
INSERT INTO public.tree_v2 VALUES (192, '0a5cc4393af1e90533576504b65d3147c3390ada054545fd3afdecee1a2189bb', 6);
INSERT INTO public.tree_v2 VALUES (256, 'cbbf7715c5472c00ede5804df979097cc0286a3b9b95fb6a6231c996c31d3ee1', 6);
INSERT INTO public.tree_v2 VALUES (256, '2f20939a773e86949eeb33ce5edee1d4cac23dbddecd31f79464039474fdc53e', 7);
INSERT INTO public.tree_v2 VALUES (256, 'f39ab86cefffde7e8e2853ba01d356cad9e617da5c85170df29942423491b035', 8);


--
-- Data for Name: verifications_v1; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: appearances_v1 appearances_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appearances_v1
    ADD CONSTRAINT appearances_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: bet_figures_v1 bet_figures_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bet_figures_v1
    ADD CONSTRAINT bet_figures_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: cases_v3 cases_v3_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cases_v3
    ADD CONSTRAINT cases_v3_pkey PRIMARY KEY ("position", n);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (number);


--
-- Name: closes_v1 closes_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.closes_v1
    ADD CONSTRAINT closes_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: counts_v1 counts_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counts_v1
    ADD CONSTRAINT counts_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: debts_v1 debts_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.debts_v1
    ADD CONSTRAINT debts_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: drop_steps_v1 drop_steps_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drop_steps_v1
    ADD CONSTRAINT drop_steps_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: entries_v2 entries_v2_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries_v2
    ADD CONSTRAINT entries_v2_pkey PRIMARY KEY ("position", n);


--
-- Name: events events_originator_id_originator_version_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_originator_id_originator_version_key UNIQUE (originator_id, originator_version);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (notification_id);


--
-- Name: exceptions_v6 exceptions_v6_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.exceptions_v6
    ADD CONSTRAINT exceptions_v6_pkey PRIMARY KEY ("position", n);


--
-- Name: hands_v4 hands_v4_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hands_v4
    ADD CONSTRAINT hands_v4_pkey PRIMARY KEY ("position", n);


--
-- Name: house_cash_v1 house_cash_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.house_cash_v1
    ADD CONSTRAINT house_cash_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: passwords passwords_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT passwords_pkey PRIMARY KEY (digest);


--
-- Name: postings_v7 postings_v7_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.postings_v7
    ADD CONSTRAINT postings_v7_pkey PRIMARY KEY ("position", n);


--
-- Name: proposals_v2 proposals_v2_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proposals_v2
    ADD CONSTRAINT proposals_v2_pkey PRIMARY KEY ("position", n);


--
-- Name: register register_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.register
    ADD CONSTRAINT register_pkey PRIMARY KEY ("position");


--
-- Name: results_v2 results_v2_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results_v2
    ADD CONSTRAINT results_v2_pkey PRIMARY KEY ("position", n);


--
-- Name: sessions_v3 sessions_v3_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions_v3
    ADD CONSTRAINT sessions_v3_pkey PRIMARY KEY ("position", n);


--
-- Name: snapshots_v3 snapshots_v3_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots_v3
    ADD CONSTRAINT snapshots_v3_pkey PRIMARY KEY (stream);


--
-- Name: subtotals_v1 subtotals_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subtotals_v1
    ADD CONSTRAINT subtotals_v1_pkey PRIMARY KEY ("position", n);


--
-- Name: tenure_movements_v4 tenure_movements_v4_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tenure_movements_v4
    ADD CONSTRAINT tenure_movements_v4_pkey PRIMARY KEY ("position", n);


--
-- Name: tracking tracking_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tracking
    ADD CONSTRAINT tracking_pkey PRIMARY KEY (application_name);


--
-- Name: tree_v2 tree_v2_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tree_v2
    ADD CONSTRAINT tree_v2_pkey PRIMARY KEY ("position", n);


--
-- Name: verifications_v1 verifications_v1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.verifications_v1
    ADD CONSTRAINT verifications_v1_pkey PRIMARY KEY (n);


--
-- Name: appearances_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX appearances_v1_1 ON public.appearances_v1 USING btree (player, at);


--
-- Name: appearances_v1_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX appearances_v1_2 ON public.appearances_v1 USING btree (spelling, "position");


--
-- Name: appearances_v1_3; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX appearances_v1_3 ON public.appearances_v1 USING btree (at) WHERE (kind = 'seated'::text);


--
-- Name: bet_figures_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bet_figures_v1_1 ON public.bet_figures_v1 USING btree (hand);


--
-- Name: bet_figures_v1_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bet_figures_v1_2 ON public.bet_figures_v1 USING btree (player, at, "position");


--
-- Name: closes_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX closes_v1_1 ON public.closes_v1 USING btree (through);


--
-- Name: counts_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX counts_v1_1 ON public.counts_v1 USING btree (day);


--
-- Name: counts_v1_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX counts_v1_2 ON public.counts_v1 USING btree (tenure);


--
-- Name: debts_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debts_v1_1 ON public.debts_v1 USING btree (hand);


--
-- Name: drop_steps_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drop_steps_v1_1 ON public.drop_steps_v1 USING btree (drop_name, "position");


--
-- Name: drop_steps_v1_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drop_steps_v1_2 ON public.drop_steps_v1 USING btree (table_name, pulled);


--
-- Name: drop_steps_v1_3; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drop_steps_v1_3 ON public.drop_steps_v1 USING btree (day);


--
-- Name: drop_steps_v1_4; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drop_steps_v1_4 ON public.drop_steps_v1 USING btree (own_day);


--
-- Name: entries_v2_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_v2_1 ON public.entries_v2 USING btree (entered_by, at);


--
-- Name: entries_v2_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_v2_2 ON public.entries_v2 USING btree (second, at) WHERE (second IS NOT NULL);


--
-- Name: events_keys; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX events_keys ON public.events USING btree (idempotency_key) WHERE (idempotency_key IS NOT NULL);


--
-- Name: exceptions_v6_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX exceptions_v6_1 ON public.exceptions_v6 USING btree (day);


--
-- Name: exceptions_v6_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX exceptions_v6_2 ON public.exceptions_v6 USING btree (hand);


--
-- Name: exceptions_v6_3; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX exceptions_v6_3 ON public.exceptions_v6 USING btree (for_day) WHERE (for_day IS NOT NULL);


--
-- Name: hands_v4_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_1 ON public.hands_v4 USING btree (hand);


--
-- Name: hands_v4_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_2 ON public.hands_v4 USING btree (at);


--
-- Name: hands_v4_3; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_3 ON public.hands_v4 USING btree (day);


--
-- Name: hands_v4_4; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_4 ON public.hands_v4 USING btree (table_name, at);


--
-- Name: hands_v4_5; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_5 ON public.hands_v4 USING btree (banker, at);


--
-- Name: hands_v4_6; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_6 ON public.hands_v4 USING btree (cutter, at);


--
-- Name: hands_v4_7; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hands_v4_7 ON public.hands_v4 USING btree (hand) WHERE (sign = '-1'::integer);


--
-- Name: house_cash_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX house_cash_v1_1 ON public.house_cash_v1 USING btree (table_name, at);


--
-- Name: house_cash_v1_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX house_cash_v1_2 ON public.house_cash_v1 USING btree (table_name, day);


--
-- Name: postings_v7_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX postings_v7_1 ON public.postings_v7 USING btree (day, "position", n);


--
-- Name: postings_v7_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX postings_v7_2 ON public.postings_v7 USING btree (player, day);


--
-- Name: proposals_v2_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX proposals_v2_1 ON public.proposals_v2 USING btree (hand);


--
-- Name: register_card; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX register_card ON public.register USING btree (card, "position");


--
-- Name: register_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX register_player ON public.register USING btree (player, "position");


--
-- Name: register_words; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX register_words ON public.register USING btree (words, "position");


--
-- Name: results_v2_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_v2_1 ON public.results_v2 USING btree (day, "position");


--
-- Name: sessions_v3_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_v3_1 ON public.sessions_v3 USING btree (table_name);


--
-- Name: subtotals_v1_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX subtotals_v1_1 ON public.subtotals_v1 USING btree (span, "position");


--
-- Name: tenure_movements_v4_1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tenure_movements_v4_1 ON public.tenure_movements_v4 USING btree (day);


--
-- Name: tenure_movements_v4_2; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tenure_movements_v4_2 ON public.tenure_movements_v4 USING btree (hand);


--
-- Name: tenure_movements_v4_3; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tenure_movements_v4_3 ON public.tenure_movements_v4 USING btree (tenure);


--
-- Name: tenure_movements_v4_4; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tenure_movements_v4_4 ON public.tenure_movements_v4 USING btree (for_day) WHERE (for_day IS NOT NULL);


--
-- Name: checkpoints checkpoints_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER checkpoints_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.checkpoints FOR EACH STATEMENT EXECUTE FUNCTION public.cutbook_refuse();


--
-- Name: events events_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.cutbook_refuse();


--
-- Name: SCHEMA public; Type: ACL; Schema: -; Owner: -
--

GRANT USAGE ON SCHEMA public TO cutbook_service;


--
-- Name: TABLE appearances_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.appearances_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.appearances_v1 TO cutbook_auditor;


--
-- Name: TABLE bet_figures_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.bet_figures_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.bet_figures_v1 TO cutbook_auditor;


--
-- Name: TABLE cases_v3; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.cases_v3 TO cutbook_service;
GRANT SELECT ON TABLE public.cases_v3 TO cutbook_auditor;


--
-- Name: TABLE checkpoints; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT ON TABLE public.checkpoints TO cutbook_service;
GRANT SELECT ON TABLE public.checkpoints TO cutbook_auditor;


--
-- Name: TABLE closes_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.closes_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.closes_v1 TO cutbook_auditor;


--
-- Name: TABLE counts_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.counts_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.counts_v1 TO cutbook_auditor;


--
-- Name: TABLE debts_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.debts_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.debts_v1 TO cutbook_auditor;


--
-- Name: TABLE drop_steps_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.drop_steps_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.drop_steps_v1 TO cutbook_auditor;


--
-- Name: TABLE entries_v2; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.entries_v2 TO cutbook_service;
GRANT SELECT ON TABLE public.entries_v2 TO cutbook_auditor;


--
-- Name: TABLE events; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT ON TABLE public.events TO cutbook_service;
GRANT SELECT ON TABLE public.events TO cutbook_auditor;


--
-- Name: TABLE exceptions_v6; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.exceptions_v6 TO cutbook_service;
GRANT SELECT ON TABLE public.exceptions_v6 TO cutbook_auditor;


--
-- Name: TABLE hands_v4; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.hands_v4 TO cutbook_service;
GRANT SELECT ON TABLE public.hands_v4 TO cutbook_auditor;


--
-- Name: TABLE house_cash_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.house_cash_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.house_cash_v1 TO cutbook_auditor;


--
-- Name: TABLE passwords; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.passwords TO cutbook_service;


--
-- Name: TABLE postings_v7; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.postings_v7 TO cutbook_service;
GRANT SELECT ON TABLE public.postings_v7 TO cutbook_auditor;


--
-- Name: TABLE proposals_v2; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.proposals_v2 TO cutbook_service;
GRANT SELECT ON TABLE public.proposals_v2 TO cutbook_auditor;


--
-- Name: TABLE register; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.register TO cutbook_service;
GRANT SELECT ON TABLE public.register TO cutbook_auditor;


--
-- Name: TABLE results_v2; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.results_v2 TO cutbook_service;
GRANT SELECT ON TABLE public.results_v2 TO cutbook_auditor;


--
-- Name: TABLE sessions_v3; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.sessions_v3 TO cutbook_service;
GRANT SELECT ON TABLE public.sessions_v3 TO cutbook_auditor;


--
-- Name: TABLE snapshots_v3; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.snapshots_v3 TO cutbook_service;
GRANT SELECT ON TABLE public.snapshots_v3 TO cutbook_auditor;


--
-- Name: TABLE store_format; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT ON TABLE public.store_format TO cutbook_service;
GRANT SELECT ON TABLE public.store_format TO cutbook_auditor;


--
-- Name: TABLE subtotals_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.subtotals_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.subtotals_v1 TO cutbook_auditor;


--
-- Name: TABLE tenure_movements_v4; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.tenure_movements_v4 TO cutbook_service;
GRANT SELECT ON TABLE public.tenure_movements_v4 TO cutbook_auditor;


--
-- Name: TABLE tracking; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.tracking TO cutbook_service;
GRANT SELECT ON TABLE public.tracking TO cutbook_auditor;


--
-- Name: TABLE tree_v2; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.tree_v2 TO cutbook_service;
GRANT SELECT ON TABLE public.tree_v2 TO cutbook_auditor;


--
-- Name: TABLE verifications_v1; Type: ACL; Schema: public; Owner: -
--

GRANT SELECT,INSERT,DELETE ON TABLE public.verifications_v1 TO cutbook_service;
GRANT SELECT ON TABLE public.verifications_v1 TO cutbook_auditor;


--
-- PostgreSQL database dump complete
--


