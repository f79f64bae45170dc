HOLDS = "x,y\n1,2\n3,4\n3,9\n"


def hops(cli, arguments, points=HOLDS, status=0):
    return cli.json("hops", "-", *arguments.split(), stdin=points, status=status)


def test_a_goal_may_be_a_bound(cli):
    trip = hops(cli, "--from 0,0 --to y>=4 --reach 2 --metric chebyshev")
    assert (trip["status"], trip["hops"], trip["distance"]) == ("found", 2, 4)
    assert trip["stops"] == [None, 0, 1]


def test_the_metric_matters(cli):
    assert hops(cli, "--from 0 --to 1 --reach 3")["hops"] == 1
    assert (
        hops(cli, "--from 0 --to 1 --reach 3 --metric manhattan", status=1)["status"] == "no_route"
    )
